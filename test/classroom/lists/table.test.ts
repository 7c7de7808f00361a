import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { addLists, changeList, savedList } from '../../../src/classroom/lists/saves.ts';
import { WordTable } from '../../../src/classroom/lists/table.ts';
import { checkEntry } from '../../../src/game/clues/clue.ts';
import { checkEntries } from '../../../src/modes/teams/playable.ts';
import { openClassroom } from '../tab.ts';

vi.mock('../../../src/game/clues/clue.ts', { spy: true });

const PETS = [{ word: 'dgo', clue: 'chien' }, { word: 'cat', clue: 'chat' }, { word: 'hen' }];
const many = (length) => Array.from({ length }, (_, index) => ({ word: `word${index}` }));

async function openTable(entries = PETS, about = {}) {
  const focused = [];
  const { world, device } = await openClassroom(undefined, { focus: (selector) => focused.push(selector) });
  const [{ id }] = addLists(world.saves, [{ id: '', name: 'Pets', language: 'en', entries, ...about }]);
  const table = new WordTable(world, id);
  // As the page does at every change.
  world.store.watch(() => table.rows);
  return { world, device, id, table, focused, saved: () => savedList(world.saves, id) };
}

test('whatever is done, the saved list is the table, and Undo leads back to the start', async () => {
  const { world, id, saved } = await openTable();
  const at = fc.nat(5);
  const step = fc.oneof(
    fc.tuple(
      fc.constant('type'),
      at,
      fc.constantFrom('word', 'clue'),
      fc.constantFrom('', ' a ', 'cat', 'x (y)'),
    ),
    fc.tuple(fc.constantFrom('remove', 'toggleLiteral'), at),
    fc.tuple(fc.constantFrom('swap', 'undo', 'addRow')),
  );
  const property = fc.property(fc.array(step, { maxLength: 15 }), (steps) => {
    const table = new WordTable(world, id);
    for (const [name, ...rest] of steps) {
      table[name](...rest);
      const filled = table.rows.filter(({ typed }) => typed.word.trim());
      expect(saved().entries).toEqual(
        filled.map(({ typed }) => ({
          ...typed,
          word: typed.word.trim(),
          clue: typed.clue?.trim() || undefined,
        })),
      );
      const problems = table.findProblems();
      expect(filled.map((row) => problems.get(row.id) ?? null)).toEqual(
        checkEntries(saved().entries, table.options),
      );
    }
    while (table.state.history.length > 0) table.undo();
    expect(saved().entries).toEqual(PETS);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a mend outlasts a swap, more words and a reload, and a word without a clue is not lost', async () => {
  const { world, id, table } = await openTable();
  table.type(0, 'word', 'dog');
  table.swap();
  changeList(world.saves, id, (list) => ({ ...list, entries: [...list.entries, { word: 'owl' }] }));
  table.type(table.rows[3].id, 'clue', 'hibou');
  expect(new WordTable(world, id).rows.map(({ typed }) => typed)).toEqual([
    { word: 'chien', clue: 'dog' },
    { word: 'chat', clue: 'cat' },
    { word: 'hen' },
    { word: 'owl', clue: 'hibou' },
  ]);
});

test('Undo takes back a cell’s typing at once', async () => {
  const { table, saved } = await openTable();
  for (const text of ['d', 'do', 'dog']) table.type(0, 'word', text);
  table.type(0, 'clue', 'le chien');
  table.undo();
  expect(saved().entries[0]).toEqual({ word: 'dog', clue: 'chien' });
  table.undo();
  expect(saved().entries).toEqual(PETS);
});

test('a failed save says so and keeps her text', async () => {
  const { device, table, saved } = await openTable();
  device.room = 0;
  table.type(0, 'word', 'a long dog');
  expect([table.rows[0].typed.word, table.state.isUnsaved]).toEqual(['a long dog', true]);
  expect(saved().entries).toEqual(PETS);
  device.room = Infinity;
  table.saveAgain();
  expect([saved().entries[0].word, table.state.isUnsaved]).toEqual(['a long dog', false]);
  table.undo();
  expect(saved().entries).toEqual(PETS);
});

test('Enter goes down its column, over a page’s end, and adds one row under the last word', async () => {
  const { table, focused } = await openTable(many(51));
  for (const id of [0, 49, 50, 51]) table.goDown(id, 'clue');
  expect(focused).toEqual(['#clue-1', '#clue-50', '#clue-51']);
  expect([table.state.page, table.rows.length]).toEqual([1, 52]);
});

test('a row that was found stays while it is mended', async () => {
  const { table } = await openTable([...PETS, { word: '???' }, { word: 'hen' }]);
  table.search('', true);
  table.type(3, 'word', 'owl');
  expect(table.found.map(({ typed }) => typed.word)).toEqual(['owl', 'hen']);
  table.search('CHIEN', false);
  table.type(0, 'clue', 'barks');
  expect(table.found.map(({ typed }) => typed.word)).toEqual(['dgo']);
});

test('a key checks one row of ten thousand', async () => {
  const { table } = await openTable(many(10_000));
  table.findProblems();
  checkEntry.mockClear();
  table.type(7, 'word', '???');
  expect([...table.findProblems().keys()]).toEqual([7]);
  expect(checkEntry).toHaveBeenCalledTimes(1);
  table.addRow();
  expect(table.rows).toHaveLength(10_000);
});

test('a guessed language follows the typing, there and back', async () => {
  const { table, saved } = await openTable([{ word: 'cat' }], { isLanguageGuessed: true });
  table.type(0, 'word', 'кот');
  expect(saved().language).toBe('ru');
  table.undo();
  expect(saved().language).toBe('en');
});
