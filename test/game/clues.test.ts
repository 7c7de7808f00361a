import { expect, test } from 'vitest';
import {
  giveUp,
  showClue,
  startWith,
  submit,
  takeAdvice,
  uncoverLetter,
  view,
} from '../../src/game/index.ts';
import { play } from '../play.ts';

test.each([
  ['cat', 'Cats chase mice, like any wildCAT', '___s chase mice, like any wild___'],
  ['cat', 'Music at night', 'Music at night'],
  ['ice cream', 'Ice-cream or icecream', '___ or ___'],
  ['été', "L'ETE est chaud", "L'___ est chaud"],
  ['coeur', 'Un cœur', 'Un ___'],
  ['at', 'A cat at home', 'A cat ___ home'],
  ['猫', '熊猫不是猫', '熊___不是___'],
  ['a.*', 'Plain words', 'Plain words'],
])('the answer %s is blanked in "%s"', (word, clue, blanked) => {
  const game = startWith({ word, clue }, {}, true);
  expect(view(game).clue).toBe(blanked);
  expect(view(giveUp(game)).clue).toBe(clue);
});

test('a clue on request stays out of the view until it is asked for', () => {
  const game = startWith({ word: 'cat', clue: 'It purrs' }, {}, false);
  expect(view(game)).toMatchObject({ clue: null, hasClue: true });
  expect(view(showClue(game)).clue).toBe('It purrs');
  expect(view(submit(giveUp(game), '')).hasClue).toBe(false);
});

test('a clue past the limit is refused', () => {
  expect(view(startWith({ word: 'cat', clue: 'x'.repeat(301) }, {}, true))).toMatchObject({
    stage: 0,
    message: expect.stringContaining('300'),
  });
});

test('a hint uncovers a letter at no cost, but never the last one', () => {
  const hinted = uncoverLetter(play({ rules: 'nine', language: 'es' }, 'ña'));
  expect(view(hinted)).toMatchObject({ board: 'Ñ-', remaining: 9, guessCount: 0, hintCount: 1 });
  expect(view(submit(hinted, 'ñ')).message).toContain('already');
  expect(view(uncoverLetter(hinted))).toMatchObject({ board: 'Ñ-', hintCount: 1, stage: 1 });
});

test('in the phrase game a hint uncovers one position', () => {
  expect(view(uncoverLetter(play({ rules: 'phrase' }, 'a la')))).toMatchObject({
    board: 'A___',
    message: 'Hint: position 1 is A.',
  });
});

test('advice is counted once for each move', () => {
  const advised = takeAdvice(takeAdvice(play({}, 'cat'), 'Try E'), 'Try E');
  expect(view(advised)).toMatchObject({ hintCount: 1, message: 'Try E' });
  expect(view(takeAdvice(submit(advised, 'e'), 'Try A')).hintCount).toBe(2);
});
