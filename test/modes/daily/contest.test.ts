import { expect, test } from 'vitest';
import { buildDictionary } from '../../../src/build/dictionary.ts';
import { startWith } from '../../../src/game/clues/clue.ts';
import { parseOptions } from '../../../src/game/options.ts';
import { submit } from '../../../src/game/game.ts';
import { countMisses, view } from '../../../src/game/view.ts';
import { thinkerFor } from '../../../src/modes/computer/solver/thinker.ts';
import { chartDays, replayComputer } from '../../../src/modes/daily/contest.ts';
import { IS_LONG } from '../../seed.ts';
import { schedules } from '../words/lists.ts';

const days = schedules.en.flatMap(({ entries }) => entries);

test('every English day has the computer’s letters', () => {
  expect(days.filter(({ called }) => !/^[A-Z]+$/.test(called ?? ''))).toEqual([]);
});

test('the letters tell the guesser’s misses, and whether it lost', { timeout: 120_000 }, () => {
  const think = thinkerFor(buildDictionary());
  const missesOn = (word) => {
    let game = startWith({ word }, parseOptions({ language: 'en' }), false);
    while (view(game).stage === 1) game = submit(game, think(view(game)).guess);
    return [countMisses(view(game)), view(game).outcome === 'lost'];
  };
  const tried = days.filter((_, index) => index % (IS_LONG ? 5 : 100) === 0);
  const replays = tried.map(({ word, called }) => ({ word, ...replayComputer(called, word) }));
  expect(replays.map(({ word, misses, hasRunOut }) => [word, [misses, hasRunOut]])).toEqual(
    tried.map(({ word }) => [word, missesOn(word)]),
  );
});

test('the computer ran out of lives on just the days with six misses', () => {
  const replays = days.map(({ word, called }) => replayComputer(called, word));
  expect(replays.filter(({ misses, hasRunOut }) => hasRunOut !== (misses === 6))).toEqual([]);
});

test('the chart counts wins, ties and losses, or with no computer the words found', () => {
  const finishes = [
    ...[-2, -1, 0, 2, undefined].map((overPar) => ({ isWon: true, overPar })),
    { isWon: false, overPar: -1 },
    { isWon: false, overPar: 1, hasComputerRunOut: true },
    { isWon: true, overPar: 1, hasComputerRunOut: true },
    undefined,
  ];
  const played = Object.fromEntries(finishes.map((finish, day) => [day, { offset: 0, finish }]));
  expect(chartDays(played, true).map((bar) => bar.days)).toEqual([3, 2, 2]);
  expect(chartDays(played, false).map((bar) => bar.days)).toEqual([6, 2]);
});
