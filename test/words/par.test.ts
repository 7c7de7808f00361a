import { expect, test } from 'vitest';
import { buildDictionary } from '../../src/build/dictionary.ts';
import { startWith } from '../../src/game/clue.ts';
import { parseOptions } from '../../src/game/options.ts';
import { submit } from '../../src/game/stages.ts';
import { missesOf, view } from '../../src/game/view.ts';
import { thinkerFor } from '../../src/solver/dictionary.ts';
import { againstPar, parOf } from '../../src/words/par.ts';
import { IS_LONG } from '../seed.ts';
import { schedules } from './lists.ts';

const days = schedules.en.flatMap(({ entries }) => entries);

test('every English day has the computer’s letters', () => {
  expect(days.filter(({ called }) => !/^[A-Z]+$/.test(called ?? ''))).toEqual([]);
});

test('par is the misses that the guesser makes', { timeout: 120_000 }, () => {
  const think = thinkerFor(buildDictionary());
  const missesOn = (word) => {
    let game = startWith({ word }, parseOptions({ language: 'en' }), false);
    while (view(game).stage === 1) game = submit(game, think(view(game)).guess);
    return missesOf(view(game));
  };
  const tried = days.filter((_, index) => index % (IS_LONG ? 5 : 100) === 0);
  expect(tried.map(({ word, called }) => [word, parOf(called, word)])).toEqual(
    tried.map(({ word }) => [word, missesOn(word)]),
  );
});

test('results are counted from the best to the worst, with par itself, no gaps, and losses last', () => {
  const finished = (...finishes) =>
    Object.fromEntries(finishes.map((finish, day) => [day, { offset: 0, finish }]));
  const won = (overPar) => ({ at: 0, isWon: true, overPar });
  expect(
    againstPar(finished(won(2), { at: 0, isWon: false, overPar: 4 }, won(2), won(undefined), undefined)),
  ).toEqual([
    { over: 0, days: 0 },
    { over: 1, days: 0 },
    { over: 2, days: 2 },
    { over: null, days: 1 },
  ]);
  expect(againstPar(finished(won(-1))).map(({ over }) => over)).toEqual([-1, 0]);
  expect(againstPar(finished(won(undefined)))).toEqual([]);
});
