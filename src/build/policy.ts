import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { mustReplace } from './replace.ts';

/** Where p5 makes the one style that it adds to the page, for its spinner. */
export const P5_SPINNER = 'node_modules/p5/dist/core/loading.js';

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

/** With an `inlineScript`, the policy is the single file's, which may fetch nothing at all. */
export function addPolicy(html: string, p5Source: string, inlineScript?: string): string {
  const isSite = inlineScript === undefined;
  const policy = [
    "default-src 'none'",
    // `child-src` is for workers in older Safari, and must not let frames in.
    "frame-src 'none'",
    `script-src ${isSite ? "'self'" : hashOf(inlineScript)} ${hashesOf(/<script>(.*?)<\/script>/gs, html)}`,
    `style-src ${isSite ? "'self'" : hashesOf(/<style>(.*?)<\/style>/gs, html)} ${hashesOf(/Style\.textContent = '(.*)';/g, p5Source)}`,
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

function hashesOf(pattern: RegExp, source: string): string {
  const found = [...source.matchAll(pattern)];
  if (found.length === 0) throw new Error(`The policy found nothing that matches ${pattern}`);
  return found.map(([, text = '']) => hashOf(text)).join(' ');
}

function hashOf(text: string): string {
  // Browsers hash an element's text after they have normalised its line ends.
  return `'sha256-${createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('base64')}'`;
}
