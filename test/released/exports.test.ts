import { expect, test } from 'vitest';
import { makeCsv, readList } from '../../src/classroom/lists/index.ts';
import { bytesOf, NINO, SOL, textOf, WEEK } from './fixtures.ts';

const FORMULA = { word: 'más', clue: '=1+1; "plus", or more' };
const HEADER = expect.objectContaining({ line: 1, reason: 'Column names' });

test.each(['30f3371', '3ba813d'])(
  'a version 1 list of %s reads back, and is still written so',
  async (release) => {
    const { entries, skipped } = await readList(bytesOf(`${release}/list-v1.csv`));
    expect([entries, skipped]).toEqual([[NINO, SOL, FORMULA], [HEADER]]);
    expect(makeCsv(entries)).toBe(textOf(`${release}/list-v1.csv`));
  },
);

test('a version 2 list of 3ba813d reads back with its name and language', async () => {
  const { entries, skipped, name, language } = await readList(bytesOf('3ba813d/list-v2.csv'));
  expect([entries, skipped, name, language]).toEqual([[...WEEK, FORMULA], [HEADER], 'Week 3', 'es']);
});

test('a version 3 list of 96d1982 reads back with its rules and its speech too', async () => {
  expect(await readList(bytesOf('96d1982/list-v3.csv'))).toEqual({
    entries: [...WEEK, FORMULA],
    skipped: [HEADER],
    warnings: [],
    name: 'Week 3',
    language: 'es',
    rules: 'phrase',
    isSpoken: true,
  });
});
