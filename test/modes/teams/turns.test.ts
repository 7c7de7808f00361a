import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  giveUp,
  matchOfList,
  matchOfTurns,
  newGame,
  nextGame,
  standings,
  startWith,
  submit,
  uncoverLetter,
  view,
  withResult,
} from '../../../src/index.ts';
import { makePractice } from '../../../src/modes/teams/match.ts';

const NAMES = ['Owls', 'Bees', 'Cats', 'Dogs', 'Elks', 'Foxes'];
const overList = (words, teams = 2) => ({
  ...matchOfList(
    NAMES.slice(0, teams),
    words.map((word) => ({ word })),
    true,
  ),
  byTurns: true,
});
const withSetters = (teams) => ({ ...matchOfTurns(NAMES.slice(0, teams), 1), byTurns: true });
const pointsOf = (match, game) => standings(match, game).scores.map(({ points }) => points);
const move = (game, text) =>
  text === '?' ? uncoverLetter(game) : text === '!' ? giveUp(game) : submit(game, text);
const play = (match, texts, options = {}) => texts.reduce(move, nextGame(match, newGame(options).options));
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const throughJson = (data) => JSON.parse(JSON.stringify(data));

test.each([
  ['letters and the whole word', 'apple', {}, ['p', 'z', 'e', 'apple'], [3, 4], 0],
  ['the last letter', 'aha', {}, ['a', 'h'], [2, 3], 0],
  ['free guesses keep the turn', 'apple', {}, ['p', 'P', '', 'ab'], [2, 0], 1],
  ['a hint scores nothing and keeps the turn', 'apple', {}, ['?', 'apple'], [6, 0], 1],
  ['giving up keeps what was won', 'apple', {}, ['p', '!'], [2, 0], 1],
  ['spaces and punctuation are no slots', "it's a-ok 2", {}, ['itsaok'], [8, 0], 1],
  ['œ is two slots', 'cœur', { language: 'fr' }, ['œ', 'coeur'], [2, 5], 0],
  ['another form wins the slots of the board', 'big / enormous', {}, ['b', 'enormous'], [1, 4], 0],
  ['a lost word has no bonus', 'plant', { rules: 'nine' }, [...'bcdefghip'], [1, 0], 1],
  ['a phrase scores only when solved', 'hi you', { rules: 'phrase' }, ['hi', 'hi yon', 'hi you'], [3, 0], 1],
  ['so does a spelling', 'cat', { rules: 'spell' }, ['kat', 'cat'], [0, 3], 0],
])('%s', (_, word, options, texts, points, guesser) => {
  const match = overList([word]);
  const game = play(match, texts, options);
  expect([pointsOf(match, game), standings(match, game).guesser]).toEqual([points, guesser]);
});

test.each([
  [2, 'classic', ['z', 'dog', 'c'], [2, 1], 1],
  [3, 'nine', ['z', 'c', 'a'], [1, 1, 1], 2],
  [3, 'phrase', ['dog', 'cat'], [0, 0, 3], 1],
])('of %i players in %s, the setter sits out', (teams, rules, texts, points, guesser) => {
  const match = withSetters(teams);
  const game = play(match, ['cat', ...texts], { rules });
  expect([pointsOf(match, game), standings(match, game).guesser]).toEqual([points, guesser]);
});

test('a round counts once, even if the next has the same word and guesses', () => {
  const match = overList(['cat', 'cat', 'dog']);
  const first = play(match, ['cat']);
  const next = withResult(match, first);
  expect(pointsOf(next, first)).toEqual([5, 0]);
  expect(withResult(next, first)).toBe(next);
  expect(pointsOf(next, play(next, ['cat']))).toEqual([5, 5]);
});

test('a game that a program started itself counts once too', () => {
  const [match, game] = [overList(['cat', 'dog']), submit(startWith({ word: 'cat' }, {}, true), 'cat')];
  expect([pointsOf(match, game), pointsOf(withResult(match, game), game)]).toEqual([
    [5, 0],
    [5, 0],
  ]);
});

test('a match that is not by turns takes no notice of the game', () => {
  const match = matchOfList(['Owls', 'Bees'], [{ word: 'cat' }], true);
  const game = play(match, ['z', 'cat']);
  expect(standings(match, game)).toEqual(standings(match));
  expect(withResult(match, game).results).toEqual([{ word: 'cat', won: true }]);
});

test('missed words come back bare, and by turns unless a player set them', () => {
  const [list, set] = [overList(['cat']), withSetters(2)];
  const lost = withResult(list, play(list, ['c', '!']));
  expect(standings(lost).missed).toEqual([{ word: 'cat' }]);
  expect(makePractice(lost).byTurns).toBe(true);
  expect(makePractice(withResult(set, play(set, ['cat', '!']))).byTurns).toBeUndefined();
});

describe.each([2, 3, 4, 5, 6])('for %i teams', (teams) => {
  const round = fc.record({
    word: fc.constantFrom('abba', 'cafe', 'a bad-egg', 'face'),
    texts: fc.array(fc.constantFrom(...'abcdefgxyz?', '', 'cafe', 'abba'), { maxLength: 12 }),
  });
  const rounds = fc.array(round, { minLength: teams, maxLength: teams });
  const hidden = (game) => view(game).found.filter((isFound) => !isFound).length;

  test('every move pays the right team, and the turn and the start go round', () => {
    const property = fc.property(rounds, fc.boolean(), (played, hasSetter) => {
      let match = hasSetter
        ? withSetters(teams)
        : overList(
            played.map(({ word }) => word),
            teams,
          );
      const [points, starters] = [NAMES.slice(0, teams).map(() => 0), new Set()];
      for (const { word, texts } of played) {
        let game = play(match, hasSetter ? [word] : []);
        const { setter } = standings(match);
        const turns = points.map(() => 0);
        starters.add(standings(match, game).guesser);
        for (const text of [...texts, '!']) {
          if (view(game).stage === 2) break;
          const [{ guesser }, after] = [standings(match, game), throughJson(move(game, text))];
          if (view(after).guessCount > view(game).guessCount) {
            const found = hidden(game) - hidden(after);
            points[guesser] += found + (view(after).outcome === 'won' ? 2 : 0);
            if (found === 0 && hasSetter) points[setter]++;
            turns[guesser]++;
          } else expect(standings(match, after).guesser).toBe(guesser);
          game = after;
          expect(pointsOf(match, game)).toEqual(points);
        }
        const guessers = turns.filter((_, team) => team !== setter);
        expect(sum(guessers)).toBe(view(game).guessCount);
        expect(Math.max(...guessers) - Math.min(...guessers)).toBeLessThanOrEqual(1);
        match = throughJson(withResult(match, game));
        expect([pointsOf(match), pointsOf(match, game)]).toEqual([points, points]);
      }
      expect(starters.size).toBe(teams);
    });
    fc.assert(property, { numRuns: 20, seed: teams });
  });
});
