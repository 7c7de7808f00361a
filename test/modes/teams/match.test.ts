import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  giveUp,
  matchOfList,
  matchOfTurns,
  newGame,
  nextGame,
  standings,
  submit,
  view,
  withResult,
} from '../../../src/index.ts';
import { endEarly } from '../../../src/modes/teams/match.ts';
import { shuffled } from '../../../src/modes/words/pick.ts';
import { play, seeded } from '../../play.ts';

const { options } = newGame();
const entries = [{ word: 'cat', clue: 'It purrs' }, { word: 'dog', clue: 'It barks' }, { word: 'owl' }];

function playList(match, wins) {
  return wins.reduce((soFar, win) => {
    const game = nextGame(soFar, options);
    return withResult(soFar, win ? submit(game, game.secret) : giveUp(game));
  }, match);
}

test('teams take turns through a list, for a point a word', () => {
  const match = matchOfList(['Red', 'Blue'], entries, true);
  expect(view(nextGame(match, options))).toMatchObject({ stage: 1, clue: 'It purrs' });
  expect(standings(playList(match, [true]))).toMatchObject({
    round: 2,
    rounds: 3,
    guesser: 1,
    isOver: false,
  });
  expect(standings(playList(match, [true, false, true]))).toMatchObject({
    scores: [
      { name: 'Red', points: 2 },
      { name: 'Blue', points: 0 },
    ],
    isOver: true,
    leaders: ['Red'],
    missed: [{ word: 'dog', clue: 'It barks' }],
  });
});

test('a match can end early, in a draw', () => {
  const match = endEarly(playList(matchOfList(['Red', 'Blue'], entries, true), [true, true]));
  expect(standings(match)).toMatchObject({ isOver: true, leaders: ['Red', 'Blue'], missed: [] });
  expect(view(nextGame(match, options)).stage).toBe(0);
});

test('when players set the secrets, each sets for the next', () => {
  const match = matchOfTurns(['A', 'B', 'C'], 2);
  expect(standings(match)).toMatchObject({ setter: 0, guesser: 1, rounds: 6 });
  const next = standings(withResult(match, play({}, 'cat', 'cat')));
  expect(next).toMatchObject({ setter: 1, guesser: 2, leaders: ['B'] });
});

test('an unfinished round scores nothing', () => {
  const match = matchOfTurns(['A', 'B'], 1);
  expect(withResult(match, play({}, 'cat'))).toBe(match);
});

test.each([
  [['A'], /2 to 6/],
  [[...'ABCDEFG'], /2 to 6/],
  [['A', ' '], /needs a name/],
  [['A', 'A '], /called A/],
  [['A', 'x'.repeat(25)], /24/],
])('the players %j are refused', (names, cause) => {
  expect(() => matchOfTurns(names, 1)).toThrow(cause);
});

test('shuffling changes the order and repeats nothing', () => {
  const items = [...Array(30).keys()];
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const mixed = shuffled(items, seeded(seed));
      expect(mixed).not.toEqual(items);
      expect(mixed.toSorted((first, second) => first - second)).toEqual(items);
    }),
  );
});
