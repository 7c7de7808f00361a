// Is each level harder than the last? Plays every listed word with two guessers, and fails if either says no.
import { readFileSync } from 'node:fs';
import { toSlots } from '../../src/game/letters/slots.ts';
import { plainMisses } from '../../src/modes/words/pool.ts';
import { pools } from '../modes/words/lists.ts';
import { printTable } from './report.ts';

const LEVELS = ['easy', 'medium', 'hard'];
const [GAP, HIDDEN] = [' ', '?'];

const keysOf = (text, language) => toSlots(` ${text} `, language).map(({ key }) => key ?? GAP);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/**
 * Has no part in setting the levels, and has never seen the list. It learns from the game's messages which letters
 * stand side by side, and calls the one that best fits the board.
 */
function readerOf(language, alphabet) {
  const catalogue = JSON.parse(readFileSync(`src/messages/${language}.json`, 'utf8'));
  const prose = Object.entries(catalogue).flatMap(([id, text]) =>
    id.startsWith('@') || text.includes('{') ? [] : text.split(' '),
  );
  const counts = new Map();
  const countOf = (pair) => counts.get(pair) ?? 0.5;
  for (const keys of [...new Set(prose)].map((word) => keysOf(word, language))) {
    keys.slice(1).forEach((key, before) => {
      for (const pair of [keys[before] + key, HIDDEN + key, keys[before] + HIDDEN]) {
        counts.set(pair, countOf(pair) + 1);
      }
    });
  }
  const fit = (before, key, after) => (countOf(before + key) * countOf(key + after)) / countOf(HIDDEN + key);

  return (word) => {
    const [keys, left] = [keysOf(word, language), new Set(alphabet)];
    let misses = 0;
    while (keys.some((key) => left.has(key))) {
      const board = keys.map((key) => (left.has(key) ? HIDDEN : key));
      const scores = new Map([...left].map((key) => [key, 0]));
      board.forEach((shown, place) => {
        if (shown !== HIDDEN) return;
        const fits = [...left].map((key) => [key, fit(board[place - 1], key, board[place + 1])]);
        const total = fits.reduce((sum, [, each]) => sum + each, 0);
        for (const [key, each] of fits) scores.set(key, scores.get(key) + each / total);
      });
      const [[call]] = [...scores].sort((a, b) => b[1] - a[1]);
      left.delete(call);
      misses += Number(!keys.includes(call));
    }
    return misses;
  };
}

const rows = Object.entries(pools).map(([language, pool]) => {
  const words = pool.map(({ word }) => word);
  const alphabet = new Set(words.flatMap((word) => keysOf(word, language)).filter((key) => key !== GAP));
  const byLevel = (values) => LEVELS.map((level) => values.filter((_, index) => pool[index].level === level));
  const means = [
    plainMisses(words, language),
    words.map(readerOf(language, alphabet)),
    pool.map(({ rarity }) => rarity),
  ].map((values) => byLevel(values).map(mean));
  const rises = means.slice(0, 2).every(([easy, medium, hard]) => easy < medium && medium < hard);
  if (!rises) process.exitCode = 1;
  return [
    language,
    byLevel(words)
      .map(({ length }) => length)
      .join(' / '),
    ...means.map((three) => three.map((each) => each.toFixed(1)).join(' / ')),
    rises ? 'yes' : 'NO',
  ];
});

printTable(
  [
    'Language',
    'Words (easy / medium / hard)',
    'Plain misses',
    'Reader’s misses',
    'Rarity (0 to 2)',
    'Misses rise',
  ],
  rows,
);
