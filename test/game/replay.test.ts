import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULES, submit, uncoverLetter, view } from '../../src/game/index.ts';
import { play } from '../play.ts';

test('a remembered round is the one that a fresh replay gives, however the games branch', () => {
  const changes = [
    (game, text) => submit(game, text),
    (game) => uncoverLetter(game),
    (game) => ({ ...game, secret: 'fade' }),
    (game) => ({ ...game, options: { ...game.options, lives: 3 } }),
    (game) => (game.moves.splice(1, 1), game),
    (game, text) => (Object.assign(game.moves.at(-1) ?? {}, { text }), game),
  ];
  const step = fc.tuple(fc.nat(12), fc.nat(14), fc.constantFrom(...'abcdefgh', 'bead', 'face'));
  fc.assert(
    fc.property(fc.constantFrom(...RULES), fc.array(step, { minLength: 40 }), (rules, steps) => {
      const games = [play({ rules, lives: 12 }, 'chef')];
      for (const [back, kind, text] of steps) {
        const before = games.at(back < 8 ? -1 : 6 - back) ?? games[0];
        const game = (changes[kind] ?? changes[0])(before, text);
        expect(view(game)).toEqual(view(JSON.parse(JSON.stringify(game))));
        games.push(game);
      }
    }),
  );
});

test('views share their past guesses, but not their lists', () => {
  const game = play({ rules: 'phrase' }, 'cat', 'cot', 'cut');
  const [first] = view(game).history.splice(0);
  view(game).found.fill(true);
  expect(view(submit(game, 'dog')).history[0]).toBe(first);
  expect(view(game).board).toBe('___');
});
