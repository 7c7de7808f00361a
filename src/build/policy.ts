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
        const inlineScripts = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(([, code = '']) => {
          // Browsers hash a script after they have normalised its line ends.
          return `'sha256-${createHash('sha256').update(code.replaceAll('\r\n', '\n')).digest('base64')}'`;
        });
        const policy = [
          "default-src 'none'",
          `script-src 'self' ${inlineScripts.join(' ')}`,
          ...['style', 'font', 'img', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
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
