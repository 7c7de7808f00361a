// p5 registers its parts as side effects, so a bundler keeps them all. This leaves out the heaviest unused ones.
import type { Plugin } from 'vite';

type Cut = readonly [file: string, from: RegExp | string, to: string];

/** p5's version is pinned, and a cut that finds nothing fails the build. */
const CUTS: readonly Cut[] = [
  // Off-screen canvases, and with them WebGL, video and filters.
  ['main-', /^import \{ G as Graphics, k as rendering, n as graphics \}/m, 'import { rendering }'],
  ['main-', /^import FilterRenderer2D .*/m, ''],
  ['main-', 'p5.registerAddon(graphics);', 'p5.Graphics = class {};'],
  ['rendering-', /^import \{ C as Color.*^let renderers;/ms, 'let renderers;'],
  ['rendering-', /^export .*/m, 'export { rendering };'],
  ['main-', /^import \{ MediaElement .*/m, ''],
  ['main-', /^import \{ Matrix .*/m, ''],
  ['p5.Renderer-', /^import Filters .*/m, ''],
  // A spinner, whose inline style the security policy would refuse.
  ['main-', 'p5.registerAddon(loading);', ''],
  // The reader of font files. The sketch uses CSS fonts.
  ['type/index', 'p5.registerAddon(font);', 'p5.Font = class {};'],
  // Descriptions of shapes. The page says all that the canvas shows.
  ['accessibility/index', /( +p5\.registerAddon.*\n)+/, 'p5.prototype._addAccsOutput = () => false;'],
  ['events/index', 'p5.registerAddon(acceleration);', ''],
  ['math/index', 'p5.registerAddon(vectorValidation);', ''],
];

/** Imports made for no effect, and each part's way of attaching itself to a global p5. */
const BARE_IMPORT = /^import '.*';$/gm;
const IF_GLOBAL = /^if ?\(typeof p5 !== ['"]undefined['"]\)/gm;

export function lightP5Plugin(): Plugin {
  const unmatched = new Set(CUTS);
  return {
    name: 'light-p5',
    apply: 'build',
    transform(source, id) {
      const [, file] = id.split('/node_modules/p5/dist/');
      if (file === undefined) return null;
      let code = source.replace(BARE_IMPORT, '').replace(IF_GLOBAL, 'if (false)');
      for (const cut of CUTS.filter(([start]) => file.startsWith(start))) {
        const shorter = code.replace(cut[1], cut[2]);
        if (shorter !== code) unmatched.delete(cut);
        code = shorter;
      }
      return { code, moduleSideEffects: false };
    },
    generateBundle() {
      for (const [file, from] of unmatched) this.error(`p5 has changed: ${file} no longer has ${from}`);
    },
  };
}
