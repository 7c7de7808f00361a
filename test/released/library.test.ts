// What a program kept as JSON, beside what that release's `view` and `standings` gave for it.
import { describe, expect, test } from 'vitest';
import { nextGame, standings, submit, view, withResult } from '../../src/game/index.ts';
import { jsonOf, RELEASES, SPANISH } from './fixtures.ts';

describe.each(RELEASES)('kept by a program under %s', (release) => {
  const { games, matches } = jsonOf(`${release}/library.json`);

  test.each(Object.keys(games))('a game looks as it did: %s', (name) => {
    expect(view(games[name].game)).toMatchObject(games[name].view);
  });

  test.each(Object.keys(matches))('a match stands as it did: %s', (name) => {
    expect(standings(matches[name].match)).toMatchObject(matches[name].standings);
  });

  test('a game plays on', () => {
    expect(submit(games.classic.game, 'mariposa').message).toBe(
      'You guessed the entire word MARIPOSA correctly! It took you 3 attempts!',
    );
    expect(submit(games.phrase.game, 'hello world').message).toBe(
      'Congratulations! The secret phrase was "hello world". It took you 2 guesses.',
    );
  });

  test('a match plays on', () => {
    const { match } = matches.list;
    expect(standings(withResult(match, submit(nextGame(match, SPANISH), 'gato'))).scores).toEqual([
      { name: 'Owls', points: 2 },
      { name: 'Bees', points: 0 },
    ]);
  });
});
