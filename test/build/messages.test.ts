import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { textsOf } from '../../src/build/catalogues.ts';
import { categoryName } from '../../src/words/levels.ts';
import { parseWords } from '../../src/words/pool.ts';

// These ids are made from the word files, so the type check can't vouch for them.
test('every category of words has a message', () => {
  const english = textsOf('en');
  const ids = readdirSync('src/words/lists')
    .flatMap((file) => parseWords(readFileSync(`src/words/lists/${file}`, 'utf8')))
    .map(({ category }) => categoryName(category).id);
  expect(ids).not.toEqual([]);
  expect([...new Set(ids)].filter((id) => !english.has(id))).toEqual([]);
});
