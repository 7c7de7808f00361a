// What the build adds to index.html: the security policy, and the preview for chat apps.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** This file of p5 adds a style to the page, which the policy must allow by its hash. */
export const P5_SPINNER = 'node_modules/p5/dist/core/loading.js';

const PICTURE = 'preview.png';

/** The Content-Security-Policy goes in the page itself, so that it holds on any static host. */
export function htmlPlugin(): Plugin {
  return {
    name: 'policy-and-preview',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html) => addPolicy(addPreview(html, process.env.SITE_URL), readFileSync(P5_SPINNER, 'utf8')),
    },
  };
}

/** With an `inlineScript`, the policy is the single file's, which may fetch nothing at all. */
export function addPolicy(html: string, p5Source: string, inlineScript?: string): string {
  const isSite = inlineScript === undefined;
  const policy = [
    "default-src 'none'",
    // `child-src` is for workers in older Safari, and must not let frames in.
    "frame-src 'none'",
    `script-src ${isSite ? "'self'" : hash(inlineScript)} ${hashMatches(/<script>(.*?)<\/script>/gs, html)}`,
    `style-src ${isSite ? "'self'" : hashMatches(/<style>(.*?)<\/style>/gs, html)} ${hashMatches(/Style\.textContent = '(.*)';/g, p5Source)}`,
    ...(isSite
      ? ['font', 'img', 'child', 'worker', 'manifest', 'connect'].map((kind) => `${kind}-src 'self'`)
      : ['font-src data:', 'child-src blob:', 'worker-src blob:']),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return mustReplace(
    html,
    /<meta charset[^>]*>/,
    (charset) => `${charset}\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );
}

function hashMatches(pattern: RegExp, source: string): string {
  const found = [...source.matchAll(pattern)];
  if (found.length === 0) throw new Error(`The policy found nothing that matches ${pattern}`);
  return found.map(([, text = '']) => hash(text)).join(' ');
}

function hash(text: string): string {
  // Browsers hash an element's text after they have normalised its line ends.
  return `'sha256-${createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('base64')}'`;
}

/** Gives chat apps the page's title, description and picture. They are the same for every link, so tell no secret. */
export function addPreview(html: string, site?: string): string {
  const picture = site ? pictureAddress(site) : PICTURE;
  return mustReplace(
    mustReplace(html, /<meta name="description"/, (start) => `${start} property="og:description"`),
    /<title>(.*?)<\/title>/,
    (element, title) =>
      `<meta property="og:title" content="${title}" />\n<meta property="og:image" content="${picture}" />\n${element}`,
  );
}

function pictureAddress(site: string): string {
  if (!/^https?:\/\/[^?#"]+$/.test(site) || !URL.canParse(site)) {
    throw new Error(`SITE_URL must be a folder's address, like https://example.org/hushword/, not "${site}"`);
  }
  return new URL(PICTURE, site.endsWith('/') ? site : `${site}/`).href;
}

/** Like `String.replace`, but a pattern that finds nothing fails the build. */
export function mustReplace(
  text: string,
  pattern: RegExp,
  replacer: (found: string, ...groups: string[]) => string,
): string {
  if (text.search(pattern) < 0) throw new Error(`The build found nothing that matches ${pattern}`);
  return text.replace(pattern, replacer);
}
