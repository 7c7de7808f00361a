// How long a guess takes to answer, early and late in a phrase game. Run with `npx tsx test/bench/guessing.ts`.
import { newGame, submit, view } from '../../src/game/index.ts';
import { percentile, printTable } from './report.ts';

const GAMES = 200;
const GUESSES = 300;

function timeEachGuess() {
  let game = submit(newGame({ rules: 'phrase' }), 'good morning');
  return Array.from({ length: GUESSES }, (_, count) => {
    const start = performance.now();
    game = submit(game, String(count).padStart(12, 'o'));
    view(game);
    return (performance.now() - start) * 1000;
  });
}

const games = Array.from({ length: GAMES }, timeEachGuess);
printTable(
  ['Guess', 'Median submit and view', '95th percentile'],
  [3, 30, 100, GUESSES].map((number) => {
    const times = games.map((each) => each[number - 1]);
    return [number, ...[50, 95].map((rank) => `${percentile(times, rank).toFixed(0)} µs`)];
  }),
);
