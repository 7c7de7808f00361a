// Weight and start-up time, beside an empty sketch on stock p5.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serve, SITE } from '../browser/serve.ts';
import { pause, withPage } from './browser.ts';
import { percentile } from './report.ts';

const RUNS = 15;

const EMPTY_SKETCH = `<!doctype html><script src="p5.min.js"></script><script>
  function setup() { createCanvas(1280, 500); }
  function draw() { clear(); noLoop(); }
</script>`;

/** The quickest possible player: enters a secret the moment that there is a field. */
const EAGER_PLAYER = `new MutationObserver(() => {
  const field = document.querySelector('#field');
  if (field && !probe.hasTyped) {
    probe.hasTyped = true;
    field.value = 'apple';
    field.form.requestSubmit();
  }
  if (document.querySelector('main[data-stage="1"]')) probe.accepted ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });`;

function load(url, throttle) {
  return withPage(async (page) => {
    await page.emulateCPUThrottling(throttle);
    await page.evaluateOnNewDocument(EAGER_PLAYER);
    await page.goto(url);
    await page.waitForFunction('probe.frames.length > 0', { polling: 200 });
    await pause(100);
    return page.evaluate(`({
      accepted: probe.accepted,
      frame: probe.frames[0].end,
      files: performance.getEntriesByType('resource').map(({ name, startTime, responseEnd }) => ({ name, startTime, responseEnd })),
    })`);
  });
}

export function gzippedKilobytes(folder, files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0) / 1000;
}

export async function measureLoading(url) {
  const folder = mkdtempSync(join(tmpdir(), 'stock-p5-'));
  cpSync('node_modules/p5/lib/p5.min.js', join(folder, 'p5.min.js'));
  writeFileSync(join(folder, 'index.html'), EMPTY_SKETCH);
  const stock = await serve(folder);
  const rows = [];

  for (const throttle of [1, 4]) {
    const [ours, theirs] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      ours.push(await load(url, throttle));
      theirs.push(await load(stock.url, throttle));
    }
    if (throttle === 1) {
      const heaviest = (isCounted) => {
        const weights = ours.map((run) => {
          const files = run.files
            .filter((file) => isCounted(file, run))
            .map(({ name }) => name.replace(url, ''));
          return gzippedKilobytes(SITE, ['index.html', ...files]);
        });
        return `${Math.max(...weights).toFixed(1)} kB`;
      };
      const stockWeight = `${gzippedKilobytes(folder, ['index.html', 'p5.min.js']).toFixed(1)} kB`;
      rows.push(
        [
          'Loaded up to the first frame, gzipped',
          heaviest((file, run) => file.startTime <= run.frame),
          stockWeight,
          '250 kB',
        ],
        [
          'Loaded before a secret is accepted',
          heaviest((file, run) => file.responseEnd <= run.accepted),
          '',
          '45 kB',
        ],
      );
    }
    const median = (runs, key) =>
      `${percentile(
        runs.map((run) => run[key]),
        50,
      ).toFixed(0)} ms`;
    const speed = throttle === 1 ? '' : `, ${throttle}× throttle`;
    rows.push(
      [`To a secret accepted${speed}`, median(ours, 'accepted'), '', 'half of stock’s first frame'],
      [`To the first frame${speed}`, median(ours, 'frame'), median(theirs, 'frame'), 'no later than stock'],
    );
  }
  stock.close();
  rmSync(folder, { recursive: true });
  return rows;
}
