// A teacher does anything, in two tabs, while storage fills up and fails.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startFeatures } from '../../src/app/features.ts';
import { fingerprintOf, makeHomework, markOf } from '../../src/links/homework.ts';
import { shownItems } from '../../src/lists/library.ts';
import { savedLists } from '../../src/saves/lists.ts';
import { allFragments } from '../../src/saves/results.ts';
import { memoryDevice, savesOn } from '../saves/storage.ts';
import { runs } from '../seed.ts';
import { settle, testWorld } from './world.ts';

const TOPICS = ['otter', 'heron', 'badger'];
const UNITS = ['maple', 'birch'];
const wordsOf = (topic) => [topic, `${topic}s`];
const outcome = { won: true, effort: { hints: 0, misses: 1, wasClose: false } };
const resultOf = (topic, pupil) =>
  makeHomework({
    pupil: `Pupil ${pupil}`,
    fingerprint: fingerprintOf(wordsOf(topic).map((word) => ({ word }))),
    mark: markOf(topic),
    attempt: 1000 + pupil,
    player: { id: pupil, tryNumber: 1 },
    outcomes: [outcome, outcome],
  });

function openTab(device) {
  const services = testWorld(device);
  return { ...startFeatures(services), downloads: services.downloads };
}

/** False if she was told that it was not saved. */
async function paste({ world, editor }, name, typed, purpose) {
  world.dialogs.edit(null);
  editor.dispatch({ type: 'discard' });
  editor.dispatch({ type: 'describe', change: { name } });
  editor.dispatch({ type: 'source', change: { typed }, isReplaced: true });
  editor.dispatch({ type: 'finish', purpose });
  while (editor.state.waiting) await settle();
  return editor.state.problem === null;
}

function useItem({ world, library }, use, index) {
  world.dialogs.library([{ id: 'dialog.done' }]);
  const rows = shownItems(library.state).filter(({ isDeleted }) => isDeleted === (use === 'undo'));
  const row = rows[index % rows.length];
  if (row) library.dispatch({ type: 'use', use, item: row.item });
}

/** Each step may add to `kept`: the lists (by their first word) and results that she was told are safe. */
const STEPS = {
  async save(tab, kept, number) {
    const [topic, purpose] = [TOPICS[number % 3], ['save', 'share', 'play'][Math.floor(number / 3) % 3]];
    if (await paste(tab, topic, wordsOf(topic).join('\n'), purpose)) kept.add(topic);
  },
  async split(tab, kept) {
    const typed = UNITS.map((unit, index) => `# Unit ${index + 1}\n${wordsOf(unit).join('\n')}`).join('\n');
    if (await paste(tab, 'Trees', typed, 'split')) UNITS.forEach((unit) => kept.add(unit));
  },
  delete: (tab, _, number) => useItem(tab, 'delete', number),
  undo: (tab, _, number) => useItem(tab, 'undo', number),
  addResult({ world, results }, kept, number) {
    const fragment = resultOf(TOPICS[number % 3], number % 4);
    world.dialogs.results(fragment);
    if (!results.state.news.some(({ id }) => id === 'dialog.intake.failed')) kept.add(fragment);
  },
  deleteResults({ world, results }) {
    world.dialogs.results();
    const [aside] = results.state.aside;
    results.dispatch(aside ? { type: 'deleteAside', id: aside.id } : { type: 'deleteTable' });
  },
  undoResults: ({ results }) => results.dispatch({ type: 'undo' }),
  backUp: ({ world }) => world.dialogs.backUp(),
  async restore({ world, downloads }, _, number) {
    const backup = downloads[number % downloads.length];
    if (backup) await world.dialogs.restore(new Blob([backup.text]));
    await settle();
  },
  fill: ({ world: { device } }, _, number) => (device.room = device.used() + number * 12),
  block: ({ world: { device } }) => (device.isBlocked = true),
  mend: ({ world: { device } }) => Object.assign(device, { room: Infinity, isBlocked: false }),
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
      const [tabs, kept] = [[openTab(device), openTab(device)], new Set()];
      for (const [name, tab, number] of steps) await STEPS[name](tabs[tab], kept, number);

      // What she deleted can still be put back.
      STEPS.mend(tabs[0]);
      for (const tab of tabs) {
        for (let left = tab.library.state.deleted.size; left > 0; left--) useItem(tab, 'undo', 0);
        for (let left = tab.results.state.deleted.size; left > 0; left--) STEPS.undoResults(tab);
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
