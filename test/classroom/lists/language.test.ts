import { expect, test } from 'vitest';
import { guessLanguage } from '../../../src/classroom/lists/language.ts';

test.each([
  ['niño sol casa', 'en', 'es'],
  ['Straße Hund', 'en', 'de'],
  ['żółw kot', 'en', 'pl'],
  ['école fenêtre chat', 'en', 'fr'],
  ['élève garçon cœur chien', 'en', 'fr'],
  ['cœur chien', 'es', 'fr'],
  ['école été vélo', 'de', 'fr'],
  ['Bär Tür Café Hund', 'en', 'de'],
  ['idé sjö båt älg', 'en', 'sv'],
  ['', 'pl', 'pl'],
  ['кіт їжак вода', 'ru', 'uk'],
  ['кот ёж', 'en', 'ru'],
  ['γάτα σκύλος', 'en', 'el'],
  ['niño árbol', 'es', 'es'],
  ['café piñata cat', 'en', 'en'],
  ['doppelgänger cat', 'en', 'en'],
  ['cat dog', 'de', 'de'],
  ['猫 犬', 'en', 'en'],
])('%s under %s is taken for %s', (words, language, guessed) => {
  expect(
    guessLanguage(
      words.split(' ').map((word) => ({ word })),
      language,
    ),
  ).toBe(guessed);
});
