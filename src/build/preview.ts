// The title and picture that chat apps show for a link. They are the same for every link, so they tell no secret.
import type { Plugin } from 'vite';
import { mustReplace } from './replace.ts';

const PICTURE = 'preview.png';

export function previewPlugin(): Plugin {
  return {
    name: 'preview',
    apply: 'build',
    transformIndexHtml: (html) => addPreview(html, process.env.SITE_URL),
  };
}

/** Uses the page's own title and description. The description's tag does both jobs, to keep the page light. */
export function addPreview(html: string, site?: string): string {
  const picture = site ? pictureAt(site) : PICTURE;
  return mustReplace(
    mustReplace(html, /<meta name="description"/, (start) => `${start} property="og:description"`),
    /<title>(.*?)<\/title>/,
    (element, title) =>
      `<meta property="og:title" content="${title}" />\n<meta property="og:image" content="${picture}" />\n${element}`,
  );
}

function pictureAt(site: string): string {
  if (!/^https?:\/\/[^?#"]+$/.test(site) || !URL.canParse(site)) {
    throw new Error(`SITE_URL must be a folder's address, like https://example.org/hushword/, not "${site}"`);
  }
  return new URL(PICTURE, site.endsWith('/') ? site : `${site}/`).href;
}
