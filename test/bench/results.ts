// Times Results in the built site, on a slow processor, with a school year stored and with one list alone.
// For a short, rough run: RUNS=3 npm run bench:results
import { idOf } from '../../src/homework/matching.ts';
import { makeHomework } from '../../src/links/homework.ts';
import { WORD_LIST } from '../../src/saves/lists.ts';
import { makeSave } from '../../src/saves/envelope.ts';
import { SITE } from '../browser/serve.ts';
import { asReleased, resultFor, savedAs, sentList } from '../homework/schoolYear.ts';
import { browser, pause, PROFILES } from './browser.ts';
import { percentile, printTable } from './report.ts';
import { RUNS, serveGzipped } from './sites.ts';

const [LISTS, RESULTS, WORDS, PUPILS] = [40, 5250, 20, 35];
const year = Array.from({ length: LISTS }, (_, week) => sentList(week, WORDS));

/** The last so many weeks, as 3ba813d stored them. */
function stored(weeks) {
  const lists = year.slice(-weeks);
  const fragments = Array.from({ length: RESULTS }, (_, index) => {
    const [week, turn] = [index % LISTS, Math.floor(index / LISTS)];
    const attempt = week * 604_800 + (turn % PUPILS) * 60 + Math.floor(turn / PUPILS);
    return lists.includes(year[week])
      ? makeHomework(resultFor(year[week], `Pupil ${turn % PUPILS}`, attempt))
      : [];
  }).flat();
  const saves = lists.flatMap((list, id) => [
    ...savedAs(`hushword:sent:${idOf(list)}`, list),
    [`hushword:list:${id}`, makeSave(WORD_LIST, { ...list, id: String(id), language: 'en' })],
    [`fresh:hushword:list:${id}`, ''],
  ]);
  return { ...asReleased(fragments), ...Object.fromEntries(saves) };
}

/** Milliseconds from a press until each of those texts has been painted. */
async function press(page, label, ...shown) {
  await page.waitForSelector(`button::-p-text(${label})`);
  await pause(300);
  return page.evaluate(
    async (name, texts) => {
      const button = [...document.querySelectorAll('button')].findLast(
        (each) => each.textContent.trim() === name,
      );
      const start = performance.now();
      button.click();
      const times = [];
      for (const wanted of texts) {
        while (![...document.querySelectorAll('dialog')].some((each) => each.textContent.includes(wanted))) {
          if (performance.now() - start > 30_000) throw new Error(`Never shown: ${wanted}`);
          await new Promise(requestAnimationFrame);
        }
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        times.push(performance.now() - start);
      }
      return times;
    },
    label,
    shown,
  );
}

async function measure(url, weeks) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.goto(url);
  await page.evaluate((saves) => void Object.assign(localStorage, saves), stored(weeks));
  const open = async () => {
    await page.emulateCPUThrottling(null);
    await page.reload();
    await press(page, 'Word lists', 'Week');
    await page.emulateCPUThrottling(PROFILES.slow.cpu);
    // The first row, and one near the foot of the page.
    return press(page, 'Results', 'Pupil', 'Pupil 10');
  };
  const [first, opening, adding] = [await open(), [], []];
  for (let run = 0; run < RUNS; run++) {
    opening.push(await open());
    await page.focus('dialog.results textarea');
    await page.keyboard.sendCharacter(
      `#${makeHomework(resultFor(year.at(-1), 'Abe', run, { id: run, tryNumber: 1 }))}`,
    );
    adding.push(await press(page, 'Add results', '1 new result was added', 'Pupil 10'));
  }
  await context.close();
  const median = (runs, step) =>
    percentile(
      runs.map((times) => times[step]),
      50,
    );
  const medians = [opening, adding].flatMap((runs) => [median(runs, 0), median(runs, 1)]);
  return [first[0], ...medians].map((time) => `${time.toFixed(0)} ms`);
}

const site = await serveGzipped(SITE);
try {
  const [whole, one] = [await measure(site.url, LISTS), await measure(site.url, 1)];
  const figures = [
    'First opening, which files the results (one run)',
    'Opening, to the first ten rows, median',
    'Opening, to the whole page, median',
    'Adding one, to the first ten rows, median',
    'Adding one, to the whole page, median',
  ];
  printTable(
    ['Results at 4× CPU', `${LISTS} lists, ${RESULTS} results`, 'One of those lists', 'Aim'],
    figures.map((name, index) => [name, whole[index], one[index], index % 2 === 1 ? '500 ms' : '']),
  );
} finally {
  await browser.close();
  site.close();
}
