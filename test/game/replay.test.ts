import * as v from 'valibot';
import { expect, test } from 'vitest';
import { newGame, view } from '../../src/index.ts';
import { GAME } from '../../src/game/schemas.ts';
import { play } from '../play.ts';

const saved = (secret, guesses) => ({
  ...newGame({ lives: 3 }),
  secret,
  moves: [...guesses].map((text) => ({ kind: 'guess', text })),
});

test('a saved game in which letters of another script cost lives stays as it was', () => {
  expect(view(saved('γάτα', 'qwz'))).toMatchObject({ outcome: 'lost', wrong: ['Q', 'W', 'Z'] });
});

test('a saved game that was lost by a kana that now hits goes on, without its ending', () => {
  const ending = { id: 'ending.outOfLives', args: { word: 'ネコ' } };
  expect(v.parse(GAME, { ...saved('ネコ', 'あいこ'), message: ending }).message).toBeNull();
  expect(v.parse(GAME, { ...saved('ネコ', 'あいう'), message: ending }).message).toEqual(ending);
});

test('nothing done to a view reaches its game', () => {
  const game = play({ rules: 'phrase' }, 'cat', 'cot', 'cut');
  view(game).history.splice(0);
  view(game).found.fill(true);
  expect(view(game)).toMatchObject({ board: '___', guessCount: 2 });
});
