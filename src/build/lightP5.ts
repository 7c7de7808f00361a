import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** `p5/type` also imports the reader's libraries directly, for no effect. */
const BARE_IMPORT = /^import '.*';$/gm;

/**
 * Leaves out p5's reader of font files, a quarter of the weight. The sketch uses CSS fonts and never
 * `loadFont`, so all that p5's text functions need is a `p5.Font` class to test against.
 */
export function lightP5Plugin(): Plugin {
  return {
    name: 'light-p5',
    apply: 'build',
    enforce: 'pre',
    load(id) {
      if (id.endsWith('/p5/dist/type/p5.Font.js')) return 'export default (p5) => { p5.Font = class {}; };';
      return id.endsWith('/p5/dist/type/index.js') ? readFileSync(id, 'utf8').replace(BARE_IMPORT, '') : null;
    },
  };
}
