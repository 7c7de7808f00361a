// An empty sketch on stock p5, in the ways that p5 is commonly loaded.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

/** Inside node_modules, so that the import of p5 resolves. */
const FOLDER = 'node_modules/.cache/stock-p5';

const SKETCH = `new p5((p) => {
  p.setup = () => { p.createCanvas(1280, 500); };
  p.draw = () => { p.clear(); p.noLoop(); };
});`;

/** Gives the folders of three sites: the package as it comes, the same without friendly errors, and p5.min.js. */
export async function buildStockSites() {
  rmSync(FOLDER, { recursive: true, force: true });
  const minified = writePage('minified', `<script src="p5.min.js"></script><script>${SKETCH}</script>`);
  cpSync('node_modules/p5/lib/p5.min.js', join(minified, 'p5.min.js'));
  return [
    await bundle('package', SKETCH),
    await bundle('unfriendly', `p5.disableFriendlyErrors = true; ${SKETCH}`),
    minified,
  ];
}

async function bundle(name, code) {
  const root = writePage(name, `<script type="module">import p5 from 'p5'; ${code}</script>`);
  await build({ configFile: false, root, base: './', logLevel: 'error' });
  return join(root, 'dist');
}

function writePage(name, html) {
  const folder = join(FOLDER, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'index.html'), `<!doctype html>${html}`);
  return folder;
}
