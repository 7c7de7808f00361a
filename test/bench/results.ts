// Times Results in the built site, on a slow processor, with a school year stored and with one list alone.
// For a short, rough run: RUNS=3 npm run bench:results
import { sentListId } from '../../src/classroom/results/matching.ts';
import { makeHomework } from '../../src/classroom/results/link.ts';
import { WORD_LIST } from '../../src/classroom/lists/saves.ts';
import { makeSave } from '../../src/platform/format.ts';
import { SITE } from '../browser/serve.ts';
import { asReleased, resultFor, savedAs, sentList } from '../classroom/results/schoolYear.ts';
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
    ...savedAs(`hushword:sent:${sentListId(list)}`, list),
    [`hushword:list:${id}`, makeSave(WORD_LIST, { ...list, id: String(id), language: 'en' })],
    [`fresh:hushword:list:${id}`, ''],
  ]);
  return { ...asReleased(fragments), ...Object.fromEntries(saves) };
}

/** Milliseconds from a press until that text has been painted. */
async function press(page, label, shown) {
  await page.waitForSelector(`button::-p-text(${label})`);
  await pause(300);
  return page.evaluate(
    async (name, wanted) => {
      const button = [...document.querySelectorAll('button')].findLast((each) =>
        each.textContent.trim().startsWith(name),
      );
      const start = performance.now();
      button.click();
      while (![...document.querySelectorAll('dialog')].some((each) => each.textContent.includes(wanted))) {
        if (performance.now() - start > 30_000) throw new Error(`Never shown: ${wanted}`);
        await new Promise(requestAnimationFrame);
      }
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      return performance.now() - start;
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
    await press(page, `Week ${LISTS - 1}`, 'Results');
    await page.emulateCPUThrottling(PROFILES.slow.cpu);
    return press(page, 'Results', 'Pupil 0');
  };
  const [first, opening, adding] = [await open(), [], []];
  for (let run = 0; run < RUNS; run++) {
    opening.push(await open());
    await page.focus('dialog.results textarea');
    await page.keyboard.sendCharacter(
      `#${makeHomework(resultFor(year.at(-1), 'Abe', run, { id: run, tryNumber: 1 }))}`,
    );
    adding.push(await press(page, 'Add results', '1 new result was added'));
  }
  await context.close();
  return [first, percentile(opening, 50), percentile(adding, 50)].map((time) => `${time.toFixed(0)} ms`);
}

const site = await serveGzipped(SITE);
try {
  const [whole, one] = [await measure(site.url, LISTS), await measure(site.url, 1)];
  const figures = [
    'First opening (one run)',
    'Opening, to the whole page, median',
    'Adding one, to the whole page, median',
  ];
  printTable(
    ['Results at 4× CPU', `${LISTS} lists, ${RESULTS} results`, 'One of those lists', 'Aim'],
    figures.map((name, index) => [name, whole[index], one[index], index > 0 ? '500 ms' : '']),
  );
} finally {
  await browser.close();
  site.close();
}
