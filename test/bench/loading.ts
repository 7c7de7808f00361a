// Weight and start-up time from a cold cache, beside an empty sketch on stock p5.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serve, SITE } from '../browser/serve.ts';
import { withPage } from './browser.ts';
import { percentile } from './report.ts';
import { buildStockSites } from './stock.ts';

const RUNS = 31;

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

export function gzippedKilobytes(folder, files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0) / 1000;
}

/** The time to a moment, and the weight of every file that was asked for before it. */
function load({ url, folder, moment, player = '' }, throttle) {
  return withPage(async (page) => {
    await page.emulateCPUThrottling(throttle);
    await page.evaluateOnNewDocument(player);
    await page.goto(url);
    await page.waitForFunction('probe.frames.length > 0', { polling: 400 });
    const time = await page.evaluate(moment);
    const requests = await page.evaluate(
      `performance.getEntriesByType('resource').map((entry) => entry.toJSON())`,
    );
    const files = requests.filter(
      ({ name, startTime }) => startTime <= time && !name.endsWith('favicon.ico'),
    );
    return {
      time,
      weight: gzippedKilobytes(folder, [
        'index.html',
        ...new Set(files.map(({ name }) => name.replace(url, ''))),
      ]),
    };
  });
}

export async function measureLoading(url) {
  const firstFrame = 'probe.frames[0].end';
  const stock = await Promise.all(
    (await buildStockSites()).map(async (folder) => ({
      ...(await serve(folder)),
      folder,
      moment: firstFrame,
    })),
  );
  const cases = [
    { url, folder: SITE, moment: 'probe.accepted', player: EAGER_PLAYER },
    { url, folder: SITE, moment: firstFrame },
    ...stock,
  ];
  const rows = [];

  for (const throttle of [1, 4]) {
    const results = cases.map(() => []);
    for (let run = 0; run < RUNS; run++) {
      for (const [index, each] of cases.entries()) results[index].push(await load(each, throttle));
    }
    const summary = (key, rank, format) => {
      const [accepted, frame, ...others] = results.map((runs) =>
        format(
          percentile(
            runs.map((run) => run[key]),
            rank,
          ),
        ),
      );
      return { accepted, frame, stock: others.join(' / ') };
    };
    const weights = summary('weight', 100, (weight) => `${weight.toFixed(1)} kB`);
    const times = summary('time', 50, (time) => `${time.toFixed(0)} ms`);
    const speed = throttle === 1 ? '' : `, ${throttle}× throttle`;
    if (throttle === 1) {
      rows.push(
        ['Loaded up to the first frame, gzipped', weights.frame, weights.stock, '250 kB'],
        ['Loaded before a secret is accepted', weights.accepted, '', '45 kB'],
      );
    }
    rows.push(
      [`To a secret accepted${speed}`, times.accepted, '', 'half of stock’s first frame'],
      [`To the first frame${speed}`, times.frame, times.stock, 'no later than stock'],
    );
  }
  for (const site of stock) site.close();
  return rows;
}
