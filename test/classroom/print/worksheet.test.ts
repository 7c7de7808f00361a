import { expect, test } from 'vitest';
import { makeWorksheet } from '../../../src/classroom/print/worksheet.ts';

const sheetFor = (entries, { language = 'en', rules = 'classic', ...more } = {}) =>
  makeWorksheet({ name: 'Week', options: { language, rules, lives: 6 }, entries, ...more }, null);
const showBlanks = ({ words }) => words.map((word) => word.map((piece) => piece ?? '_').join('')).join(' ');

test.each([
  ['mother-in-law', 'classic', '______-__-___'],
  ["it's 5 o'clock!", 'phrase', "__'_ 5 _'_____!"],
  ['bank (river)', 'classic', '____'],
  ['1066', 'phrase', '____'],
])('%s in %s has the blanks %s', (word, rules, blanks) => {
  const [row] = sheetFor([{ word }], { rules }).rows;
  expect([showBlanks(row), row.answer]).toEqual([blanks, word]);
});

test('a clue has its answer blanked, unless that would leave only an article', () => {
  const { rows, isDictation } = sheetFor([
    { word: 'apple', clue: 'Apples are red' },
    { word: 'der Tiger', clue: 'the tiger' },
    { word: 'cat', clue: '🐱' },
  ]);
  expect(rows.map(({ clue }) => clue)).toEqual(['___ are red', 'the tiger', '🐱']);
  expect([rows.map(({ isPicture }) => isPicture), isDictation]).toEqual([[false, false, true], false]);
});

test('a spoken list, or one with no clues, is a dictation', () => {
  expect(sheetFor([{ word: 'owl' }]).isDictation).toBe(true);
  expect(sheetFor([{ word: 'owl', clue: 'A bird' }], { isSpoken: true }).isDictation).toBe(true);
});

test('the sheet runs as most of its words do, and a number stays in one piece', () => {
  const sheet = sheetFor([{ word: 'wifi' }, { word: 'عام 2026' }, { word: 'قمر' }], { language: 'ar' });
  expect([sheet.direction, sheet.rows[0].direction]).toEqual(['rtl', 'ltr']);
  expect(sheet.rows[1].words).toEqual([[null, null, null], ['2026']]);
});
