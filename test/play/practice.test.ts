import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guesserIn } from '../../src/game/match.ts';
import { makeSave, parseSave } from '../../src/saves/envelope.ts';
import {
  MAX_HARD_WORDS,
  mergePractice,
  NO_PRACTICE,
  playedIn,
  withOutcome,
  withPlayed,
} from '../../src/review/practice.ts';
import { fairMatch, playingOrder, shareOf, sharesOf } from '../../src/play/dealing.ts';
import { PRACTICE } from '../../src/saves/practice.ts';
import { runs } from '../seed.ts';

const words = (count) => Array.from({ length: count }, (_, index) => ({ word: `Word ${index}` }));
const teams = (count) => [...'ABCDEF'].slice(0, count);
const missing = (entries) =>
  entries.reduce((all, entry) => withOutcome(all, 'en', { ...entry, won: false }), NO_PRACTICE);

test('every team gets the same number of words', () => {
  const wishes = fc.option(fc.integer({ min: 1, max: 60 }));
  fc.assert(
    fc.property(
      fc.integer({ min: 6, max: 200 }),
      fc.integer({ min: 1, max: 6 }),
      wishes,
      (count, size, wish) => {
        const match = fairMatch(teams(size), words(count), wish, true);
        const turns = teams(size).map(() => 0);
        for (let round = 0; round < match.rounds; round++) turns[guesserIn(match, round)]++;
        expect(new Set(turns).size).toBe(1);
        expect(sharesOf(count, size)).toContain(turns[0]);
        expect(match.rounds).toBeLessThanOrEqual(count);
        expect(match.entries).toHaveLength(count);
      },
    ),
    runs(200),
  );
});

test('the usual share is all that fits a lesson, and too few words are refused', () => {
  expect([shareOf(15, 4, null), shareOf(15, 4, 2), shareOf(15, 4, 7), shareOf(5000, 4, null)]).toEqual([
    3, 2, 3, 10,
  ]);
  expect(() => fairMatch(teams(4), words(3), null, true)).toThrow();
});

test('what was left comes first, until the list starts afresh', () => {
  const all = words(5);
  const playing = (entries) =>
    entries.reduce((before, entry) => withPlayed(before, 'a', entry, all, 'en'), NO_PRACTICE);
  const played = playedIn(playing([all[2], all[0], all[1]]), 'a', 'en');
  expect(playingOrder(all, played, null, 'en')).toEqual([3, 4, 2, 0, 1].map((index) => all[index]));
  expect(playingOrder(all, played, () => 0, 'en').slice(0, 2)).toEqual(expect.arrayContaining(all.slice(3)));
  expect(playing(all)).toEqual(NO_PRACTICE);
});

test('a hard word is kept once, until it is won easily', () => {
  const won = (hints) => ({ word: 'Cat', won: true, effort: { hints, misses: 0, wasClose: false } });
  const hinted = withOutcome(missing([{ word: 'cat' }]), 'en', won(1));
  expect(hinted.hard).toEqual({ en: [{ word: 'Cat' }] });
  expect(withOutcome(hinted, 'fr', won(0))).toEqual(hinted);
  expect(withOutcome(hinted, 'en', won(0))).toEqual(NO_PRACTICE);
});

test('hard words are bounded, scrambled, and merged only once', () => {
  const full = missing(words(MAX_HARD_WORDS + 5));
  expect(full.hard.en).toEqual(words(MAX_HARD_WORDS + 5).slice(5));
  expect(makeSave(PRACTICE, full)).not.toContain('Word ');
  expect(parseSave(PRACTICE, makeSave(PRACTICE, full))).toEqual({ data: full });
  const theirs = missing([{ word: 'cat' }, { word: 'dog' }]);
  const merged = mergePractice(missing([{ word: 'cat' }]), theirs);
  expect(merged.hard.en).toEqual([{ word: 'dog' }, { word: 'cat' }]);
  expect(mergePractice(merged, theirs)).toEqual(merged);
  expect(mergePractice(full, theirs)).toEqual(full);
});
