// Do the points separate equal teams, and is any seat favoured? Plays seeded matches through the library.
import { readFileSync } from 'node:fs';
import { matchOfList, newGame, nextGame, standings, withResult } from '../../src/index.ts';
import { shuffled } from '../../src/modes/words/pick.ts';
import { parseWords } from '../../src/modes/words/pool.ts';
import { seeded } from '../play.ts';
import { printTable } from './report.ts';

const [MATCHES, WORDS, TEAMS] = [2000, 12, ['1', '2', '3', '4']];
const BY_FREQUENCY = [...'etaoinsrhldcumfpgwybvkxjqz'];

const random = seeded(1);
const pool = parseWords(readFileSync(new URL('../../src/modes/words/lists/en.txt', import.meta.url), 'utf8'));
const { options } = newGame();

/** Like a child: calls one of the five commonest letters left, and sees the word more often as more of it shows. */
function guessesAt(word) {
  const [left, called] = [[...BY_FREQUENCY], []];
  const shown = () => [...word].filter((letter) => !left.includes(letter)).length / word.length;
  while (random() >= shown() ** 2) called.push(...left.splice(random() * Math.min(5, left.length), 1));
  return [...called, word];
}

function playMatch() {
  const entries = shuffled(pool, random).slice(0, WORDS);
  let match = { ...matchOfList(TEAMS, entries, true), byTurns: true };
  for (const { word } of entries) {
    // The game passes over any moves that come after the word is won or lost.
    const moves = guessesAt(word.toLowerCase()).map((text) => ({ kind: 'guess', text }));
    match = withResult(match, { ...nextGame(match, options), moves });
  }
  return standings(match);
}

const ends = Array.from({ length: MATCHES }, playMatch);
const share = (isCounted) => `${((100 * ends.filter(isCounted).length) / MATCHES).toFixed(1)}%`;
const missed = ends.reduce((sum, end) => sum + end.missed.length, 0) / (MATCHES * WORDS);
printTable(
  [`${MATCHES} matches of ${WORDS} words`, 'Share', 'Aim'],
  [
    ['A tie for first', share(({ leaders }) => leaders.length > 1), 'under 10%'],
    ...TEAMS.map((team) => [
      `Seat ${team} wins`,
      share(({ leaders }) => leaders.join() === team),
      'at most 28%',
    ]),
    ['Words missed', `${(100 * missed).toFixed(1)}%`, ''],
  ],
);
