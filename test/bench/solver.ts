// Plays every word once through the public interface. Name rows to run only those: classic nine phrase unknown.
import { createHash } from 'node:crypto';
import { wordsByLevel } from '../../src/build/dictionary.ts';
import { newGame, submit, view } from '../../src/index.ts';
import { createGuesser } from '../../src/modes/computer/solver/index.ts';
import { percentile, printTable } from './report.ts';
import { createSimpleGuesser } from './simple.ts';

const listTo = (level) =>
  [...new Set(wordsByLevel(level).flat())].filter((word) => word.length >= 4 && word.length <= 12).sort();
const common = listTo(35);
const large = listTo(70);

/** Words that differ only by endings are one family, so that no withheld word leaves a close relative behind. */
function familyOf(word) {
  const stem = word.replace(
    /(?<=...)(ingly|ings?|edly|ed|iest|ie[drs]s?|ers?|est|es|ily|ly|i?ness(es)?|(?<!s)s)$/,
    '',
  );
  return stem.replace(/(?<=...)[ey]$/, '').replace(/(.)\1$/, '$1');
}
const isWithheld = (word) => createHash('sha256').update(familyOf(word)).digest().readUInt32BE() % 10 === 0;

const wins = (games) =>
  `${((100 * games.filter(({ outcome }) => outcome === 'won').length) / games.length).toFixed(2)}%`;
const meanGuesses = (games) =>
  (games.reduce((sum, { guessCount }) => sum + guessCount, 0) / games.length).toFixed(2);

const ROWS = {
  classic: ['classic, 6 lives: wins', 'classic', common, common, wins, '93.8%'],
  nine: [
    'nine: wins',
    'nine',
    common,
    common.filter((word) => view(submit(newGame({ rules: 'nine' }), word)).stage === 1),
    wins,
    '59.7%',
  ],
  phrase: ['phrase: mean guesses', 'phrase', common, common, meanGuesses, '6.6'],
  unknown: [
    'classic, withheld words: wins',
    'classic',
    large.filter((word) => !isWithheld(word)),
    large.filter(isWithheld),
    wins,
    '62%',
  ],
};

/** Only the first visit to a position is timed, so that remembered answers don't flatter the times. */
function playAll(guesser, rules, secrets) {
  const times = new Map();
  const games = secrets.map((secret) => {
    let game = submit(newGame({ rules }), secret);
    let seen = view(game);
    let position = seen.board;
    while (seen.stage === 1) {
      const start = performance.now();
      const guess = guesser(seen);
      if (!times.has(position)) times.set(position, performance.now() - start);
      game = submit(game, guess);
      seen = view(game);
      position += guess + (rules === 'phrase' ? seen.history.at(-1).correct : seen.board);
    }
    return { outcome: seen.outcome, guessCount: seen.guessCount };
  });
  return { games, times: [...times.values()] };
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS);
printTable(
  ['Game', 'Words', 'Simple', 'Hushword', 'Aim', 'Move, 99th percentile', 'Slowest move'],
  chosen.map((name) => {
    const [label, rules, dictionary, secrets, score, aim] = ROWS[name];
    console.error(`Playing ${label}…`);
    const simple = playAll(createSimpleGuesser(dictionary), rules, secrets);
    const { games, times } = playAll(createGuesser(dictionary), rules, secrets);
    const milliseconds = [99, 100].map((rank) => `${percentile(times, rank).toFixed(1)} ms`);
    return [label, secrets.length, score(simple.games), score(games), aim, ...milliseconds];
  }),
);
