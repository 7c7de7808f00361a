// Weight and start-up time from a cold cache.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PROFILES, withPage } from './browser.ts';
import { compare, percentile } from './report.ts';
import { inTurn, RUNS } from './sites.ts';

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

/** For each moment, the time to it and the weight of every file that was asked for before it. */
function load({ url, folder }, { cpu, network }) {
  return withPage(async (page) => {
    await page.emulateCPUThrottling(cpu);
    await page.emulateNetworkConditions(network);
    await page.evaluateOnNewDocument(EAGER_PLAYER);
    await page.goto(url);
    await page.waitForFunction('probe.frames.some((frame) => frame.showsGame)', { polling: 400 });
    // A request is listed only once it has ended.
    await page.waitForNetworkIdle({ idleTime: 50 });
    const { accepted, frames } = await page.evaluate('probe');
    const requests = await page.evaluate(
      `performance.getEntriesByType('resource').map((entry) => entry.toJSON())`,
    );
    const at = (time) => {
      const files = requests
        .filter(({ name, startTime }) => startTime <= time && !name.endsWith('favicon.ico'))
        .map(({ name }) => name.replace(url, ''));
      return { time, weight: gzippedKilobytes(folder, ['index.html', ...new Set(files)]) };
    };
    return { playable: at(accepted), drawn: at(frames.find(({ showsGame }) => showsGame).end) };
  });
}

export async function measureLoading(sites) {
  const [weights, times] = [[], []];
  for (const [name, profile] of Object.entries(PROFILES)) {
    const visitsBySite = await inTurn(sites, RUNS, (site) => load(site, profile));
    const ranked = (moment, figure, rank) =>
      visitsBySite.map((visits) =>
        percentile(
          visits.map((visit) => visit[moment][figure]),
          rank,
        ),
      );
    times.push(
      compare(
        `Time to playable, ${name}`,
        ranked('playable', 'time', 50),
        'ms',
        name === 'slow' ? 'At most 0.85×' : '',
      ),
      compare(`Time to the first canvas frame, ${name}`, ranked('drawn', 'time', 50), 'ms'),
    );
    weights.push(
      compare(
        `Gzipped, before a round is playable, ${name}`,
        ranked('playable', 'weight', 100),
        'kB',
        '65 kB',
      ),
      compare(`Gzipped, to the first canvas frame, ${name}`, ranked('drawn', 'weight', 100), 'kB', '310 kB'),
    );
  }
  return [...weights, ...times];
}

/** The weight of all that one press fetches, once the canvas is there. */
function press({ url, folder }, name) {
  return withPage(async (page) => {
    await page.goto(url);
    await page.waitForSelector('#sheet canvas');
    await page.waitForNetworkIdle({ idleTime: 300 });
    await page.evaluate('performance.clearResourceTimings()');
    await page.$eval(`::-p-aria(${JSON.stringify(name)})`, (button) => button.click());
    await page.waitForNetworkIdle({ idleTime: 300 });
    const names = await page.evaluate(`performance.getEntriesByType('resource').map(({ name }) => name)`);
    return gzippedKilobytes(folder, [...new Set(names.map((each) => each.replace(url, '')))]);
  });
}

export async function measureFetching(sites) {
  const rows = [];
  for (const name of ['How to play', "Today's word", 'Word lists']) {
    const weights = await inTurn(sites, 1, (site) => press(site, name));
    rows.push(compare(`Gzipped, fetched by ${name}`, weights.flat(), 'kB'));
  }
  return rows;
}
