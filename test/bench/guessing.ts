// How long a guess takes, early and late in a phrase game: each one replays all before it.
// Run with `npx tsx test/bench/guessing.ts`.
import { newGame, submit, view } from '../../src/index.ts';
import { mixed } from '../../src/modes/computer/solver/lexicon.ts';
import { readNotebook } from '../../src/game/notebook.ts';
import { percentile, printTable } from './report.ts';

const GAMES = 10;
const GUESSES = 300;
const SECRET = 'good morning';

/** Scrambled letters of the secret, which leave the notebook much to compare. */
function guessNumber(count) {
  const letters = 'gomrnid e';
  return Array.from(SECRET, (_, position) => letters[mixed(count * 31 + position) % letters.length]).join('');
}

function timeEachGuess() {
  let game = submit(newGame({ rules: 'phrase' }), SECRET);
  return Array.from({ length: GUESSES }, (_, count) => {
    const start = performance.now();
    game = submit(game, guessNumber(count));
    const shown = view(game);
    const answered = performance.now();
    readNotebook(shown);
    return [answered - start, performance.now() - answered];
  });
}

const games = Array.from({ length: GAMES }, timeEachGuess);
printTable(
  ['Guess', 'Median submit and view', 'Median notebook'],
  [3, 30, 100, GUESSES].map((number) => {
    const timesOf = (part) => games.map((each) => each[number - 1][part]);
    return [number, ...[0, 1].map((part) => `${percentile(timesOf(part), 50).toFixed(2)} ms`)];
  }),
);
