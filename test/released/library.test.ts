// What a program kept as JSON, beside what that release's `view` and `standings` gave for it.
import { describe, expect, test } from 'vitest';
import { nextGame, spellingOf, standings, submit, view, withResult } from '../../src/index.ts';
import { jsonOf, SPANISH } from './fixtures.ts';

describe.each(['30f3371', '3ba813d', '96d1982'])('kept by a program under %s', (release) => {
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

describe('new in 96d1982', () => {
  const { games, matches } = jsonOf('96d1982/library.json');

  test.each(Object.keys(games))('a game has the spelling that it had: %s', (name) => {
    expect(spellingOf(games[name].game)).toEqual(games[name].spelling);
  });

  test('a spelling plays on', () => {
    expect(submit(games.spell.game, 'niño').message).toBe('Spelt right!');
  });

  test('a match by turns stands as it did in mid-word, and plays on', () => {
    const { match, game, liveStandings } = matches.byTurns;
    expect(standings(match, game)).toEqual(liveStandings);
    expect(standings(withResult(match, submit(game, 'gato'))).scores).toEqual([
      { name: 'Owls', points: 12 },
      { name: 'Bees', points: 0 },
    ]);
  });
});
