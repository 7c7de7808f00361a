import fc from 'fast-check';
import { expect, test } from 'vitest';
import { submit, uncoverLetter, view } from '../../src/index.ts';
import { toSlots } from '../../src/game/letters/slots.ts';
import { readNotebook } from '../../src/game/notebook.ts';
import { play, seen } from '../play.ts';
import { runs } from '../seed.ts';

const rules = 'phrase';
const SIGNS = { proven: '+', ruledOut: '-' };
const signs = (shown, text) =>
  readNotebook(shown)
    .markLetters([...text])
    .map((mark) => SIGNS[mark] ?? '?')
    .join('');

test.each([
  ['a count of none', ['wxyz'], 'WXAZ', '--?-'],
  ['all that are left', ['wxyz', 'abyz'], 'ABYQ', '++-?'],
  ['one change that gains', ['axcy', 'abcy'], 'ABCY', '?+??'],
  ['one change that does nothing', ['axcy', 'azcy'], 'AZCY', '?-??'],
  ['two changes that lose', ['abcx', 'ayzx'], 'ABCX', '?++?'],
  ['two near misses', ['xbcd', 'aycd'], 'ABCD', '??++'],
  ['an earlier guess, in the light of a later one', ['abyz', 'wxyz'], 'ABYZ', '++--'],
  ['a wrong length', ['wxy'], 'WXYZ', '????'],
])('the notebook reasons from %s', (_, guesses, text, expected) => {
  expect(signs(seen({ rules }, 'abcd', ...guesses), text)).toBe(expected);
});

test('a hint is proven, and settles the guesses that it explains', () => {
  const shown = view(uncoverLetter(play({ rules }, 'abcd', 'axyz')));
  expect([readNotebook(shown).proven, signs(shown, 'AXYZ')]).toEqual([['A', null, null, null], '+---']);
});

const ALPHABET = [...'aeéb 1'];
const texts = (length) =>
  fc.string({ unit: fc.constantFrom(...ALPHABET), minLength: length, maxLength: length });
const everyText = (length) =>
  length === 0
    ? ['']
    : everyText(length - 1).flatMap((start) => [...'aeb 1'].map((letter) => start + letter));
const SECRETS = everyText(4).filter((text) => text === text.trim() && !text.includes('  '));
const identities = (text) => toSlots(text, 'en').map(({ identity }) => identity);
const countOf = (secret, guess) =>
  identities(guess).filter((letter, position) => letter === secret[position]).length;
const everyMark = (shown) => [
  readNotebook(shown).proven,
  ALPHABET.map((letter) => signs(shown, letter.repeat(4))),
];

test('a mark is true of every secret that gives the same counts, and the same for each', () => {
  let [marks, twins] = [0, 0];
  fc.assert(
    fc.property(
      fc.constantFrom(...SECRETS),
      fc.array(texts(4), { maxLength: 9 }),
      fc.nat(2),
      fc.nat(),
      (secret, tries, hints, pick) => {
        const guesses = tries.filter((guess) => countOf(secret, guess) < 4);
        const start = (text) => Array.from({ length: hints }).reduce(uncoverLetter, play({ rules }, text));
        const alike = SECRETS.filter(
          (other) =>
            other.startsWith(secret.slice(0, hints)) &&
            guesses.every((guess) => countOf(other, guess) === countOf(secret, guess)),
        );

        const shown = view(guesses.reduce(submit, start(secret)));
        for (const letter of ALPHABET) {
          readNotebook(shown)
            .markLetters(Array(4).fill(letter))
            .forEach((mark, position) => {
              if (mark === null) return;
              marks++;
              const verdicts = alike.map((other) => other[position] === identities(letter)[0]);
              expect(new Set(verdicts)).toEqual(new Set([mark === 'proven']));
            });
        }
        const twin = alike[pick % alike.length];
        if (twin !== secret) twins++;
        expect(everyMark(view(guesses.reduce(submit, start(twin))))).toEqual(everyMark(shown));
      },
    ),
    runs(750),
  );
  expect(marks).toBeGreaterThan(1000);
  expect(twins).toBeGreaterThan(50);
});

test('marks stay true in a round of 120 guesses', () => {
  fc.assert(
    fc.property(fc.array(texts(14), { minLength: 120, maxLength: 120 }), (guesses) => {
      const secret = 'ABE 1 BABE EBB';
      const shown = seen({ rules }, secret, ...guesses);
      expect(signs(shown, secret)).not.toContain('-');
      expect(
        readNotebook(shown).proven.filter(
          (letter, position) => letter && countOf(identities(secret[position]), letter) === 0,
        ),
      ).toEqual([]);
    }),
    runs(15),
  );
});
