import { expect, test } from 'vitest';
import { worksheetOf } from '../../src/homework/worksheet.ts';

const sheetOf = (entries, { language = 'en', rules = 'classic', ...more } = {}) =>
  worksheetOf({ name: 'Week', options: { language, rules, lives: 6 }, entries, ...more }, null);
const blanksOf = ({ words }) => words.map((word) => word.map((piece) => piece ?? '_').join('')).join(' ');

test.each([
  ['mother-in-law', 'classic', '______-__-___'],
  ["it's 5 o'clock!", 'phrase', "__'_ 5 _'_____!"],
  ['bank (river)', 'classic', '____'],
  ['1066', 'phrase', '____'],
])('%s in %s has the blanks %s', (word, rules, blanks) => {
  const [row] = sheetOf([{ word }], { rules }).rows;
  expect([blanksOf(row), row.answer]).toEqual([blanks, word]);
});

test('a clue never gives its answer, and one that was only the answer counts as none', () => {
  const { rows, isDictation } = sheetOf([
    { word: 'apple', clue: 'Apples are red' },
    { word: 'owl', clue: 'Owl' },
    { word: 'cat', clue: '🐱' },
  ]);
  expect(rows.map(({ clue }) => clue)).toEqual(['___ are red', null, '🐱']);
  expect([rows.map(({ isPicture }) => isPicture), isDictation]).toEqual([[false, false, true], false]);
});

test('a spoken list, or one with no clues, is a dictation', () => {
  expect(sheetOf([{ word: 'owl' }]).isDictation).toBe(true);
  expect(sheetOf([{ word: 'owl', clue: 'A bird' }], { isSpoken: true }).isDictation).toBe(true);
});

test('the sheet runs as most of its words do, and a number stays in one piece', () => {
  const sheet = sheetOf([{ word: 'wifi' }, { word: 'عام 2026' }, { word: 'قمر' }], { language: 'ar' });
  expect([sheet.direction, sheet.rows[0].direction]).toEqual(['rtl', 'ltr']);
  expect(sheet.rows[1].words).toEqual([[null, null, null], ['2026']]);
});
