// Two things that shorten the way to the first keystroke and the first frame.
import type { Plugin } from 'vite';

const FIRST_SCREEN = new Set(['index', 'p5', 'sketch']);
/** Tells V8 to compile a file while it downloads, off the main thread, instead of at each first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

export function quickStartPlugin(): Plugin {
  return {
    name: 'quick-start',
    apply: 'build',
    // Last, because the hint counts only at the very top of a file.
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && FIRST_SCREEN.has(file.name)) {
            file.code = `${COMPILE_HINT}\n${file.code}`;
          }
        }
      },
    },
    // The styles go into the page, so that it paints without waiting for a second file.
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle = {} }) =>
        html.replace(/<link rel="stylesheet".*href="\.\/(.*?)">/, (_, path: string) => {
          const styles = bundle[path];
          if (styles?.type !== 'asset') throw new Error(`The build has no stylesheet ${path}`);
          delete bundle[path];
          return `<style>${String(styles.source).trim().replaceAll('url(./', 'url(./assets/')}</style>`;
        }),
    },
  };
}
