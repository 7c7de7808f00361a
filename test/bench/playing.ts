// Drawing speed, idleness and memory.
import { pause, PROFILES, withPage } from './browser.ts';
import { alone, compare, percentile } from './report.ts';
import { inTurn, RUNS } from './sites.ts';

const PHRASE = 'the quick brown fox jumps over the lazy dog '.repeat(3).slice(0, 120);

/** A short run pastes the start of each phrase, and types only its end. */
const MOST_TYPED = RUNS < 10 ? 24 : PHRASE.length;

/** Types the phrase, and plays on with a full board, at 12 keys a second. */
function typeRound(url, rules) {
  return withPage(async (page) => {
    await page.goto(`${url}?rules=${rules}`);
    await pause(2500);
    await page.emulateCPUThrottling(PROFILES.slow.cpu);
    await page.evaluate('probe.frames = []');
    const guesses =
      rules === 'phrase' ? [PHRASE.replaceAll('e', 'a'), PHRASE] : [...'etaoinshrdlucwfgypbvkjxqzm'];
    for (const text of [PHRASE, ...guesses]) {
      if (text.length > MOST_TYPED) await page.keyboard.sendCharacter(text.slice(0, -MOST_TYPED));
      for (const key of `${text.slice(-MOST_TYPED)}\n`) {
        await page.keyboard.type(key);
        await pause(80);
      }
    }
    await pause(3000);
    const { frames, keys } = await page.evaluate('probe');
    await pause(1000);
    return {
      latencies: keys.map((key) => frameAfter(key, frames).end - key.down),
      durations: frames.map(({ start, end }) => end - start),
      idle: (await page.evaluate('probe.frames.length')) - frames.length,
    };
  });
}

/** A running loop may draw between a key going down and the page hearing of it. That frame can't show the key. */
function frameAfter({ handled }, frames) {
  const frame = frames.find(({ start, showsGame }) => showsGame && start >= handled);
  if (!frame) throw new Error('A key was followed by no frame');
  return frame;
}

export async function measureDrawing(sites) {
  // A visit is long, and gives many samples.
  const visits = Math.ceil(RUNS / 10);
  const play = (rules) => inTurn(sites, visits, ({ url }) => typeRound(url, rules));
  const games = [await play('classic'), await play('phrase')];
  const eachSite = (figure) => sites.map((_, site) => Math.max(...games.map((game) => figure(game[site]))));
  const slower = (key) =>
    eachSite((rounds) =>
      percentile(
        rounds.flatMap((round) => round[key]),
        95,
      ),
    );
  return [
    compare('Key to drawn frame, 4× CPU, 95th percentile', slower('latencies'), 'ms', 'At most 0.85×'),
    compare('One frame, 4× CPU, 95th percentile', slower('durations'), 'ms', 'At most 0.85×'),
    alone('Frames drawn at idle', eachSite((rounds) => Math.max(...rounds.map(({ idle }) => idle)))[0], '0'),
  ];
}

export async function heapMegabytes(session) {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}

export function measureHeap([{ url }]) {
  return withPage(async (page) => {
    await page.goto(url);
    await pause(2500);
    const session = await page.createCDPSession();
    const heapAfter = async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        const secret = PHRASE.slice(round % 40, (round % 40) + 6).replaceAll('z', 's');
        await page.keyboard.type(`${secret}\nz\n${secret}\n`);
        await page.evaluate("next.dispatchEvent(new MouseEvent('click', { detail: 1 }))");
      }
      await pause(1500);
      await page.evaluate('probe.frames = []; probe.keys = []');
      return heapMegabytes(session);
    };
    const [early, late] = [await heapAfter(50), await heapAfter(450)];
    const growth = ((100 * (late - early)) / early).toFixed(1);
    return [
      alone(
        'Heap after 50 and 500 rounds',
        `${early.toFixed(2)} and ${late.toFixed(2)} MB (${growth}%)`,
        'within 10%',
      ),
    ];
  });
}
