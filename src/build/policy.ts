import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { mustReplace } from './replace.ts';

/** Where p5 makes the one style that it adds to the page, for its spinner. */
const P5_SPINNER = 'node_modules/p5/dist/core/loading.js';

/** Puts a strict Content-Security-Policy in the page itself, so that it holds on any static host. */
export function policyPlugin(): Plugin {
  return {
    name: 'policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html) => addPolicy(html, readFileSync(P5_SPINNER, 'utf8')),
    },
  };
}

export function addPolicy(html: string, p5Source: string): string {
  const policy = [
    "default-src 'none'",
    `script-src 'self' ${hashesOf(/<script>(.*?)<\/script>/gs, html)}`,
    `style-src ${hashesOf(/<style>(.*?)<\/style>/gs, html)} ${hashesOf(/Style\.textContent = '(.*)';/g, p5Source)}`,
    ...['font', 'img', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return mustReplace(
    html,
    /<meta charset[^>]*>/,
    (charset) => `${charset}\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );
}

function hashesOf(pattern: RegExp, source: string): string {
  // Browsers hash an element's text after they have normalised its line ends.
  const found = [...source.replaceAll('\r\n', '\n').matchAll(pattern)];
  if (found.length === 0) throw new Error(`The policy found nothing that matches ${pattern}`);
  return found
    .map(([, text = '']) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`)
    .join(' ');
}
