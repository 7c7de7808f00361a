// An empty sketch on stock p5, in the two ways that p5 is commonly loaded.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

/** Inside node_modules, so that the import of p5 resolves. */
const FOLDER = 'node_modules/.cache/stock-p5';

// Friendly errors fetch and parse the whole bundle again, in a race that makes the time erratic.
const SKETCH = `p5.disableFriendlyErrors = true;
new p5((p) => {
  p.setup = () => { p.createCanvas(1280, 500); };
  p.draw = () => { p.clear(); p.noLoop(); };
});`;

/** Gives the folders of two sites: one that imports the package whole, and one with p5.min.js in a script tag. */
export async function buildStockSites() {
  const [source, imported, scriptTag] = ['source', 'imported', 'script-tag'].map((name) =>
    join(FOLDER, name),
  );
  rmSync(FOLDER, { recursive: true, force: true });
  for (const folder of [source, scriptTag]) mkdirSync(folder, { recursive: true });

  writeFileSync(
    join(source, 'index.html'),
    `<!doctype html><script type="module">import p5 from 'p5'; ${SKETCH}</script>`,
  );
  await build({
    configFile: false,
    root: source,
    base: './',
    logLevel: 'error',
    build: { outDir: '../imported' },
  });

  cpSync('node_modules/p5/lib/p5.min.js', join(scriptTag, 'p5.min.js'));
  writeFileSync(
    join(scriptTag, 'index.html'),
    `<!doctype html><script src="p5.min.js"></script><script>${SKETCH}</script>`,
  );
  return [imported, scriptTag];
}
