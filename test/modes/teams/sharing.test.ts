import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseShare, fairMatch, playingOrder, possibleShares } from '../../../src/modes/teams/dealing.ts';
import { guesserIn } from '../../../src/modes/teams/match.ts';
import { runs } from '../../seed.ts';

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
        expect(possibleShares(count, size)).toContain(turns[0]);
        expect(match.rounds).toBeLessThanOrEqual(count);
        expect(match.entries).toHaveLength(match.rounds);
      },
    ),
    runs(200),
  );
});

test('the usual share is all that fits a lesson, and too few words are refused', () => {
  expect([
    chooseShare(15, 4, null),
    chooseShare(15, 4, 2),
    chooseShare(15, 4, 7),
    chooseShare(5000, 4, null),
  ]).toEqual([3, 2, 3, 6]);
  expect(() => fairMatch(teams(4), words(3), null, true)).toThrow();
});

test('what was left comes first, and then what was played longest ago', () => {
  const all = words(5);
  const played = [0, 2, 0, 1].map((index) => all[index]);
  expect(playingOrder(all, played, 'en')).toEqual([3, 4, 2, 0, 1].map((index) => all[index]));
});
