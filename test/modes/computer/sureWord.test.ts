import { expect, test } from 'vitest';
import { submit, view } from '../../../src/index.ts';
import { thinkerFor } from '../../../src/modes/computer/solver/thinker.ts';
import { callWordIfSure } from '../../../src/modes/computer/sureWord.ts';
import { play } from '../../play.ts';

const DICTIONARY = { levels: ['cat cot plant', 'planet'], blocked: ['planer'] };
const think = thinkerFor(DICTIONARY);
const nextGuess = (game) => callWordIfSure(think(view(game)), view(game), DICTIONARY).guess;

test('it calls the one word that still fits', () => {
  expect(nextGuess(play({}, 'cot'))).toHaveLength(1);
  expect(nextGuess(play({}, 'cot', 'a'))).toBe('cot');
  expect(nextGuess(play({}, 'cot', 'o'))).toBe('cot');
  expect(nextGuess(play({}, 'Planet'))).toBe('planet');
});

test('it does not stake its last life', () => {
  expect(nextGuess(play({ lives: 3 }, 'plant', 'x'))).toBe('plant');
  expect(nextGuess(play({ lives: 3 }, 'plant', 'x', 'z'))).toHaveLength(1);
});

test('it calls letters in Nine, and for several words', () => {
  expect(nextGuess(play({ rules: 'nine' }, 'plant'))).toHaveLength(1);
  expect(nextGuess(play({}, 'a planet', 'a'))).toHaveLength(1);
});

test('it makes a wrong call once, and never says a blocked word', () => {
  let game = play({ lives: 12 }, 'planer');
  const guesses = [];
  while (view(game).stage === 1 && guesses.length < 30) {
    guesses.push(nextGuess(game));
    game = submit(game, guesses.at(-1));
  }
  expect([view(game).stage, guesses.filter(({ length }) => length > 1)]).toEqual([2, ['planet']]);
});
