import { expect, test } from 'vitest';
import { suggestLanguage } from '../../src/lists/language.ts';

test.each([
  ['niño sol casa', 'en', 'es'],
  ['Straße Hund', 'en', 'de'],
  ['żółw kot', 'en', 'pl'],
  ['école fenêtre chat', 'en', 'fr'],
  ['кіт їжак вода', 'ru', 'uk'],
  ['кот ёж', 'en', 'ru'],
  ['γάτα σκύλος', 'en', 'el'],
  ['niño árbol', 'es', null],
  ['café piñata cat', 'en', null],
  ['doppelgänger cat', 'en', null],
  ['cat dog', 'de', null],
  ['猫 犬', 'en', null],
])('%s under %s suggests %s', (words, language, better) => {
  expect(
    suggestLanguage(
      words.split(' ').map((word) => ({ word })),
      language,
    ),
  ).toBe(better);
});
