import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guesserIn } from '../../src/game/match.ts';
import { makeSave, parseSave } from '../../src/saves/envelope.ts';
import { NO_PRACTICE, playedIn, withPlayed } from '../../src/review/practice.ts';
import { fairMatch, playingOrder, shareOf, sharesOf } from '../../src/play/dealing.ts';
import { PRACTICE } from '../../src/saves/practiceFormat.ts';
import { runs } from '../seed.ts';

const words = (count) => Array.from({ length: count }, (_, index) => ({ word: `Word ${index}` }));
const teams = (count) => [...'ABCDEF'].slice(0, count);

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

test('hard words are saved scrambled', () => {
  const cards = [{ word: 'Secret', language: 'en', isClass: false, box: 1, day: '2026-12-25' }];
  const text = makeSave(PRACTICE, { ...NO_PRACTICE, cards });
  expect(text).not.toContain('Secret');
  expect(parseSave(PRACTICE, text)).toEqual({ data: { ...NO_PRACTICE, cards } });
});
