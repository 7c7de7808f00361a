import { expect, test } from 'vitest';
import { makePreview } from '../../src/lists/read/preview.ts';
import { corrected, entriesOf, groupsOf, rowsOf, tableOf } from '../../src/lists/corrections.ts';

const reading = async (table, input) => ({ ...table, reading: await makePreview({ input, chosen: {} }) });
const correct = (table, word, correction) =>
  corrected(table, rowsOf(table).find(({ entry }) => entry.word.includes(word)).id, correction);
const wordsOf = (table) => entriesOf(rowsOf(table)).map(({ word }) => word);

test('adding to a saved list leaves its rows as they are', () => {
  const saved = [{ word: 'a - b' }, { word: 'AC/DC', literal: true }, { word: 'x', clue: 'y, z' }];
  const table = corrected({ ...tableOf(saved), added: 2 }, 'added:0', {
    entry: { word: ' Sí, claro', clue: '' },
  });
  expect(entriesOf(rowsOf(table))).toEqual([...saved, { word: 'Sí, claro' }]);
});

test('corrections outlast more typing above them', async () => {
  let table = await reading(tableOf([]), '# Pets\ncat\ndgo\nhen');
  table = correct(table, 'dgo', { entry: { word: 'dog' } });
  table = correct(correct(table, 'hen', { isIn: false }), 'Pets', { isIn: true, entry: { word: 'pets' } });
  expect(wordsOf(await reading(table, '# Pets\nowl\ncat\ndgo\nhen'))).toEqual(['pets', 'owl', 'cat', 'dog']);
});

test('groups hold every word once, added ones too', async () => {
  const table = { ...(await reading(tableOf([]), 'Week 1\ncat\ndog\n\nWeek 2\nbird\nfish')), added: 1 };
  const groups = groupsOf(rowsOf(corrected(table, 'added:0', { entry: { word: 'owl' } })));
  expect([...groups].map(([name, entries]) => [name, entries.length])).toEqual([
    ['Week 1', 2],
    ['Week 2', 3],
  ]);
});
