import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** Puts a strict Content-Security-Policy in the page itself, so that it holds on any static host. */
export function policyPlugin(): Plugin {
  return {
    name: 'policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        const policy = [
          "default-src 'none'",
          `script-src 'self' ${hashesOf('script', html)}`,
          `style-src ${hashesOf('style', html)}`,
          ...['font', 'img', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
          "base-uri 'none'",
          "form-action 'none'",
        ].join('; ');
        return html.replace(
          /<meta charset.*/,
          `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
        );
      },
    },
  };
}

function hashesOf(tag: 'script' | 'style', html: string): string {
  // Browsers hash an element's text after they have normalised its line ends.
  const inline = html.replaceAll('\r\n', '\n').matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'));
  return [...inline]
    .map(([, text = '']) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`)
    .join(' ');
}
