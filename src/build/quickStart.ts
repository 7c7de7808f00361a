// What shortens the way to the first keystroke and the first frame.
import type { Plugin, Rolldown } from 'vite';
import { mustReplace } from './replace.ts';

/** Chunks whose functions nearly all run at once. Most of p5's never do. */
const RUN_AT_ONCE = ['index', 'startSketch'];
/** Tells V8 to compile a file while it downloads, off the main thread, instead of at each first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

export function quickStartPlugin(): Plugin {
  return {
    name: 'quick-start',
    apply: 'build',
    // Indentation in templates means nothing to the browser.
    transform: (code, id) =>
      id.includes('/src/page/') && code.includes('html`')
        ? { code: code.replace(/\n +/g, '\n'), map: null }
        : null,
    // Last, because the hint counts only at the very top of a file.
    generateBundle: { order: 'post', handler: (_, bundle) => addCompileHints(bundle) },
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle = {} }) => inlineStyles(compact(html), bundle),
    },
  };
}

export function addCompileHints(bundle: Rolldown.OutputBundle): void {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  for (const name of RUN_AT_ONCE) {
    const named = chunks.filter((chunk) => chunk.name === name);
    if (named.length === 0) throw new Error(`The build has no chunk named ${name}`);
    for (const chunk of named) chunk.code = `${COMPILE_HINT}\n${chunk.code}`;
  }
}

/** Takes out comments and indentation. */
export function compact(html: string): string {
  return mustReplace(html, /\n\s*(?:(?:<!--.*?-->|\/\/ .*)\s*)*/g, () => '\n');
}

/** Moves the styles into the page, so that it paints without waiting for a second file. */
export function inlineStyles(html: string, bundle: Rolldown.OutputBundle): string {
  return mustReplace(html, /<link rel="stylesheet"[^>]*href="\.\/(.*?)">/g, (_, path) => {
    const styles = bundle[path];
    if (styles?.type !== 'asset') throw new Error(`The build has no stylesheet ${path}`);
    delete bundle[path];
    return `<style>${String(styles.source).trim()}</style>`;
  });
}
