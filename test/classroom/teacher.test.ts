// A teacher does anything, in two tabs, while storage fills up and fails.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backUp } from '../../src/classroom/backup/connect.ts';
import { savedLists } from '../../src/classroom/lists/saves.ts';
import { allFragments } from '../../src/classroom/results/bundles.ts';
import { fingerprintWords, hashName, makeHomework } from '../../src/classroom/results/link.ts';
import { memoryDevice, savesOn } from '../device.ts';
import { runs } from '../seed.ts';
import { openClassroom } from './tab.ts';

const TOPICS = ['otter', 'heron', 'badger'];
const UNITS = ['maple', 'birch'];
const listWords = (topic) => [topic, `${topic}s`];
const outcome = { won: true, effort: { hints: 0, misses: 1, wasClose: false } };
const makeResult = (topic, pupil) =>
  makeHomework({
    pupil: `Pupil ${pupil}`,
    fingerprint: fingerprintWords(listWords(topic).map((word) => ({ word }))),
    mark: hashName(topic),
    attempt: 1000 + pupil,
    player: { id: pupil, tryNumber: 1 },
    outcomes: [outcome, outcome],
  });

/** False if she was told that it was not saved. */
async function take({ world, paste }, text, isByUnit) {
  world.dialogs.paste(null);
  paste.type(text);
  await paste.take(isByUnit);
  return paste.state.problem === null;
}

/** Does it to one of the lists, if there are any. */
const withOne = (lists, number, work) => lists.length > 0 && work(lists[number % lists.length]);

/** Each step may add to `kept`: the lists (by their first word) and results that she was told are safe. */
const STEPS = {
  async save(tab, kept, number) {
    const topic = TOPICS[number % 3];
    if (await take(tab, `# ${topic} words\n${listWords(topic).join('\n')}`, false)) kept.add(topic);
  },
  async split(tab, kept) {
    const typed = UNITS.map((unit, index) => `# Unit ${index + 1}\n${listWords(unit).join('\n')}`).join('\n');
    if (await take(tab, typed, true)) UNITS.forEach((unit) => kept.add(unit));
  },
  send: ({ library, places }, _, number) =>
    withOne(library.found(), number, (list) => places.setHomework(list)),
  delete: ({ library }, _, number) => withOne(library.found(), number, (list) => library.delete(list)),
  undo: ({ library }, _, number) => withOne(library.state.deleted, number, (list) => library.undo(list)),
  addResult({ results }, kept, number) {
    const fragment = makeResult(TOPICS[number % 3], number % 4);
    results.openLink(fragment);
    if (!results.state.news.some(({ id }) => id === 'dialog.intake.failed')) kept.add(fragment);
  },
  deleteResults({ world, results, library, agree }, _, number) {
    world.dialogs.results(library.found()[number % 3]?.id ?? null);
    const pile = results.state.waiting[0] ?? results.table;
    if (!pile) return;
    results.askToDelete(pile);
    agree();
  },
  undoResults: ({ results }) => results.undo(),
  backUp: ({ world }) => backUp(world),
  async restore({ world, downloads, settle }, _, number) {
    const backup = downloads[number % downloads.length];
    if (backup) await world.dialogs.restore(new Blob([backup.text]));
    await settle();
  },
  fill: ({ device }, _, number) => (device.room = device.used() + number * 12),
  block: ({ device }) => (device.isBlocked = true),
  mend: ({ device }) => Object.assign(device, { room: Infinity, isBlocked: false }),
};

const step = fc.tuple(
  fc.constantFrom(...Object.keys(STEPS), 'save', 'addResult', 'mend'),
  fc.nat(1),
  fc.nat(35),
);

test('nothing that she was told is kept gets lost, and nothing is doubled', async () => {
  let everKept = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 40 }), async (steps) => {
      const device = memoryDevice();
      const tabs = [await openClassroom(device), await openClassroom(device, {}, { seed: 2 })];
      const kept = new Set();
      for (const [name, tab, number] of steps) await STEPS[name](tabs[tab], kept, number);

      // What she deleted can still be put back.
      STEPS.mend(tabs[0]);
      for (const tab of tabs) {
        for (let left = tab.library.state.deleted.length; left > 0; left--) STEPS.undo(tab, kept, 0);
        for (let left = tab.results.state.deleted.length; left > 0; left--) STEPS.undoResults(tab);
      }
      const saves = savesOn(device);
      const found = [...savedLists(saves).map(({ entries }) => entries[0].word), ...allFragments(saves)];
      expect(found).toEqual(expect.arrayContaining([...kept]));
      expect(found).toEqual([...new Set(found)]);
      everKept += kept.size;
    }),
    runs(400),
  );
  expect(everKept).toBeGreaterThan(100);
});
