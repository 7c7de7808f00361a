import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  cataloguePath,
  CATALOGUES,
  faultsIn,
  missingFrom,
  readCatalogue,
  readTexts,
  TRANSLATED,
} from '../../src/build/catalogues.ts';
import { createSay } from '../../src/messages/format.ts';

const english = readTexts('en');

test.each(['en', ...TRANSLATED])('the %s catalogue has the right arguments and plural forms', (language) => {
  expect(readTexts(language).size).toBeGreaterThan(400);
  for (const name of CATALOGUES) {
    expect(faultsIn(language, readCatalogue(language, name), readCatalogue('en', name)), name).toEqual([]);
  }
});

test.each(CATALOGUES)('every message of the %s has a line of context for translators', (name) => {
  const notes = JSON.parse(readFileSync(cataloguePath('en', name), 'utf8'));
  expect([...readCatalogue('en', name).keys()].filter((id) => !notes[`@${id}`]?.description)).toEqual([]);
});

test.each([
  ['{count, plural, one {# życie} other {# żyć}}', /lacks the form "(few|many)"/],
  ['{count, plural, one {a} two {b} few {c} many {d} other {e}}', /no form "two"/],
  ['{liczba} żyć', /arguments/],
  ['{count', /Error/],
])('the check catches %s', (text, fault) => {
  expect(faultsIn('pl', new Map([['status.livesLeft', text]]), english).join()).toMatch(fault);
});

test('a missing message is listed, and said in English', () => {
  expect(
    missingFrom(
      new Map([['a', 'x']]),
      new Map([
        ['a', 'x'],
        ['b', 'y'],
      ]),
    ),
  ).toEqual(['b']);
  const say = createSay(['es', 'en'], (id, language) => (language === 'es' ? { a: 'sí' }[id] : 'yes'));
  expect([say({ id: 'a' }), say({ id: 'b' })]).toEqual(['sí', 'yes']);
});
