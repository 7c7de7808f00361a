import { expect, test } from 'vitest';
import { submit, view } from '../../src/index.ts';
import { phraseKeys } from '../../src/game/keys.ts';
import { wordKey } from '../../src/game/letters/slots.ts';
import { createGuesser } from '../../src/modes/computer/solver/index.ts';
import { play, seen } from '../play.ts';

test.each([
  ['classic', 'γάτα', 'q'],
  ['nine', 'φως', 'q'],
  ['classic', 'γάτα', 'gata'],
  ['classic', 'кот', 'кoт'],
  ['nine', 'cat', 'ж'],
  ['classic', 'ねこ', 'ㄴ'],
  ['classic', 'Tシャツ', 'क'],
])('in %s, with the secret %s, %s is free', (rules, secret, guess) => {
  const game = play({ rules }, secret, guess);
  expect(game.moves).toEqual([]);
  expect(game.message).toContain('another alphabet');
});

test('a miss in any script of a mixed secret costs', () => {
  expect(seen({}, 'Tシャツ', 'q', 'ん', 'ー').remaining).toBe(3);
});

test.each(['つっ', 'こコ', 'やャ', 'ｺこ', 'がｶﾞ', 'くㇰ', 'ヵか'])('the kana %s hit each other', (pair) => {
  const [one, other] = [pair[0], pair.slice(1)];
  expect(seen({}, `${one}ん`, other).found).toEqual([true, false]);
  expect(seen({}, `${other}ん`, one).found).toEqual([true, false]);
});

test('a word may be guessed in the other kana, and nine takes both sizes of one', () => {
  expect(seen({}, 'ネコ', 'ねこ').outcome).toBe('won');
  expect(seen({ rules: 'nine' }, 'ようきょく', 'よ').board).toBe('よ--ょ-');
});

test.each(['ねこ', '산', '猫', 'किताब', 'แมว', 'ᏣᎳᎩ', 'aね'])('the computer ends a round of %s', (secret) => {
  const guess = createGuesser(['cat']);
  let game = play({ lives: 12 }, secret);
  for (let turn = 0; turn < 30 && view(game).stage === 1; turn++) game = submit(game, guess(view(game)));
  expect(view(game).stage).toBe(2);
});

test('a phrase is typed with the keys of its script, or else of its language', () => {
  const keys = (language, secret) => phraseKeys(seen({ rules: 'phrase', language }, secret)).join('');
  expect(keys('en', 'γάτα')).toBe('ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ');
  expect(keys('de', '123')).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜß');
});

test.each([
  ['de', 'GROẞ'],
  ['el', 'ΉΛΙΟΣ'],
  ['fr', 'L’Œuf'],
  ['tr', 'İnek'],
  ['en', 'İzmir'],
])('in %s, %s has the key of its lower-cased form, and of its own key', (language, word) => {
  const key = wordKey(word, language);
  expect([wordKey(word.toLowerCase(), language), wordKey(key, language)]).toEqual([key, key]);
});
