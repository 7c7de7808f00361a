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

/** The time to a moment, and the weight of every file that was asked for before it. */
function load({ url, folder, moment, player = '' }, { cpu, network }) {
  return withPage(async (page) => {
    await page.emulateCPUThrottling(cpu);
    await page.emulateNetworkConditions(network);
    await page.evaluateOnNewDocument(player);
    await page.goto(url);
    await page.waitForFunction('probe.frames.length > 0', { polling: 400 });
    // A request is listed only once it has ended.
    await page.waitForNetworkIdle({ idleTime: 50 });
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

export async function measureLoading(sites) {
  const [weights, times] = [[], []];
  for (const [name, profile] of Object.entries(PROFILES)) {
    const visit = (moment) => inTurn(sites, RUNS, (site) => load({ ...site, ...moment }, profile));
    const playable = await visit({ moment: 'probe.accepted', player: EAGER_PLAYER });
    const drawn = await visit({ moment: 'probe.frames[0].end' });
    const isSlow = name === 'slow';
    times.push(
      compare(`Time to playable, ${name}`, ranked(playable, 'time', 50), 'ms', 'At most 1.1×'),
      compare(
        `Time to the first canvas frame, ${name}`,
        ranked(drawn, 'time', 50),
        'ms',
        isSlow ? 'At most 1.35×' : '',
      ),
    );
    weights.push(
      compare(`Gzipped, before a round is playable, ${name}`, ranked(playable, 'weight', 100), 'kB', '45 kB'),
      compare(`Gzipped, to the first canvas frame, ${name}`, ranked(drawn, 'weight', 100), 'kB', '260 kB'),
    );
  }
  return [...weights, ...times, await measureSpanish(sites[0])];
}

/** A first visit from a Spanish browser, beside one from an English browser. */
async function measureSpanish(site) {
  const languages = ['es', 'en'].map((code) => ({
    ...site,
    moment: 'probe.accepted',
    player: `Object.defineProperty(navigator, 'languages', { value: ['${code}'] }); ${EAGER_PLAYER}`,
  }));
  const visits = await inTurn(languages, RUNS, (each) => load(each, PROFILES.slow));
  return compare(
    'Time to playable in Spanish, slow (beside English now)',
    ranked(visits, 'time', 50),
    'ms',
    'At most 1.15×',
  );
}

function ranked(visitsBySite, key, rank) {
  return visitsBySite.map((visits) =>
    percentile(
      visits.map((visit) => visit[key]),
      rank,
    ),
  );
}
