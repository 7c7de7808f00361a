import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTexts } from '../../src/build/catalogues.ts';
import { categoryName, parseWords } from '../../src/modes/words/pool.ts';

// These ids are made from the word files, so the type check can't vouch for them.
test('every category of words has a message', () => {
  const english = readTexts('en');
  const ids = readdirSync('src/modes/words/lists')
    .flatMap((file) => parseWords(readFileSync(`src/modes/words/lists/${file}`, 'utf8')))
    .map(({ category }) => categoryName(category).id);
  expect(ids).not.toEqual([]);
  expect([...new Set(ids)].filter((id) => !english.has(id))).toEqual([]);
});
