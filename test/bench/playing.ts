// Drawing speed, idleness and memory.
import { pause, withPage } from './browser.ts';
import { percentile } from './report.ts';

const PHRASE = 'the quick brown fox jumps over the lazy dog '.repeat(3).slice(0, 120);

/** Types the phrase, and plays on with a full board, at 12 keys a second. */
function typeRound(url, rules, throttle) {
  return withPage(async (page) => {
    await page.goto(`${url}?rules=${rules}`);
    await pause(2500);
    await page.emulateCPUThrottling(throttle);
    await page.evaluate('probe.frames = []');
    const guesses =
      rules === 'phrase' ? [PHRASE.replaceAll('e', 'a'), PHRASE] : [...'etaoinshrdlucwfgypbvkjxqzm'];
    for (const key of [PHRASE, ...guesses, ''].join('\n')) {
      await page.keyboard.type(key);
      await pause(80);
    }
    await pause(3000);
    const { frames, keys } = await page.evaluate('probe');
    await pause(3000);
    return {
      latencies: keys.map((key) => frames.find(({ start }) => start >= key).end - key),
      durations: frames.map(({ start, end }) => end - start),
      idle: (await page.evaluate('probe.frames.length')) - frames.length,
    };
  });
}

export async function measureDrawing(url) {
  const rows = [];
  for (const throttle of [1, 4]) {
    const rounds = [await typeRound(url, 'classic', throttle), await typeRound(url, 'phrase', throttle)];
    const slower = (key) => `${Math.max(...rounds.map((round) => percentile(round[key], 95))).toFixed(1)} ms`;
    const [speed, aim] = throttle === 1 ? ['', '16 ms'] : [`, ${throttle}× throttle`, ''];
    rows.push(
      [`Key to drawn frame, 95th percentile${speed}`, slower('latencies'), '', aim],
      [`One frame, 95th percentile${speed}`, slower('durations'), '', aim],
    );
    if (throttle === 1) rows.push(['Frames drawn at idle', rounds[0].idle + rounds[1].idle, '', '0']);
  }
  return rows;
}

export async function heapMegabytes(session) {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}

export function measureHeap(url) {
  return withPage(async (page) => {
    await page.goto(url);
    await pause(2500);
    const session = await page.createCDPSession();
    const heapAfter = async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        const secret = PHRASE.slice(round % 40, (round % 40) + 6).replaceAll('z', 's');
        await page.keyboard.type(`${secret}\nz\n${secret}\n\n`);
      }
      await pause(1500);
      await page.evaluate('probe.frames = []; probe.keys = []');
      return heapMegabytes(session);
    };
    const [early, late] = [await heapAfter(50), await heapAfter(450)];
    const growth = ((100 * (late - early)) / early).toFixed(1);
    return [
      [
        'Heap after 50 and 500 rounds',
        `${early.toFixed(2)} and ${late.toFixed(2)} MB (${growth}%)`,
        '',
        'within 10%',
      ],
    ];
  });
}
