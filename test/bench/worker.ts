// The computer player as it ships: the built worker, with its own dictionary, in Chromium.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newGame, RULES, submit, view } from '../../src/index.ts';
import { shuffled } from '../../src/modes/words/pick.ts';
import { parseWords } from '../../src/modes/words/pool.ts';
import { SITE } from '../browser/serve.ts';
import { seeded } from '../play.ts';
import { withPage } from './browser.ts';
import { gzippedKilobytes } from './loading.ts';
import { heapMegabytes } from './playing.ts';
import { alone, percentile } from './report.ts';

const SECRETS = 150;

function timedMove(question) {
  const start = performance.now();
  window.thinker.postMessage({ id: 0, question });
  return new Promise((resolve) => {
    window.thinker.addEventListener(
      'message',
      ({ data }) => resolve([data.answer.guess, performance.now() - start]),
      { once: true },
    );
  });
}

export function measureWorker([{ url }]) {
  const assetsNamed = (pattern) =>
    readdirSync(join(SITE, 'assets'))
      .filter((name) => pattern.test(name))
      .map((name) => `assets/${name}`);
  const secrets = shuffled(parseWords(readFileSync('src/modes/words/lists/en.txt', 'utf8')), seeded(1)).slice(
    0,
    SECRETS,
  );
  return withPage(async (page) => {
    await page.goto(url);
    await page.evaluate(`window.thinker = new Worker('${assetsNamed(/^thinking/)[0]}', { type: 'module' })`);
    const times = [];
    for (const [rules, { word }] of RULES.flatMap((name) => secrets.map((secret) => [name, secret]))) {
      for (let game = submit(newGame({ rules }), word); view(game).stage === 1;) {
        const [guess, time] = await page.evaluate(timedMove, view(game));
        times.push(time);
        game = submit(game, guess);
      }
    }
    const [ninetyNinth, slowest] = [99, 100].map((rank) => percentile(times, rank).toFixed(0));
    return [
      alone(
        'Computer: loaded on demand, gzipped',
        `${gzippedKilobytes(SITE, assetsNamed(/^thinking/)).toFixed(1)} kB`,
        '300 kB',
      ),
      alone(
        `Computer: 99th percentile of ${times.length} moves`,
        `${ninetyNinth} ms (slowest ${slowest} ms)`,
        '100 ms',
      ),
      alone(
        'Computer: heap afterwards',
        `${(await heapMegabytes(page.workers()[0].client)).toFixed(1)} MB`,
        '100 MB',
      ),
    ];
  });
}
