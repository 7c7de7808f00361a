// A browser may remember that a file failed to load, and loadPart.ts can ask again only for a part's own script.
// So all else that a part needs comes with the page: the styles, and any code that it shares.
import type { Plugin } from 'vite';

export function sharedCodePlugin(): Plugin {
  return {
    name: 'shared-code',
    apply: 'build',
    config: () => ({
      build: {
        cssCodeSplit: false,
        rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'shared', minShareCount: 2 }] } } },
        // Vite would preload the parts too, and WebKit never asks again for one whose preload failed.
        modulePreload: false,
      },
    }),
    transformIndexHtml(_, { bundle = {}, chunk }) {
      const imported = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.imports : []));
      return [...new Set(imported)]
        .filter((name) => name !== chunk?.fileName)
        .map((name) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', href: `./${name}` },
          injectTo: 'head',
        }));
    },
  };
}
