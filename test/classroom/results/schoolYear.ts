// Made-up lists and results, for the tests and the benchmark.
import { fingerprintWords, hashName, longHash } from '../../../src/classroom/results/link.ts';

const letters = (number) => [...String(number)].map((digit) => 'abcdefghij'[digit]).join('');

export const sentList = (week, words) => ({
  name: `Week ${week}`,
  options: { rules: 'classic', language: 'en', lives: 6 },
  entries: Array.from({ length: words }, (_, index) => ({ word: `${letters(week)}word${letters(index)}` })),
});

export const resultFor = ({ name, entries }, pupil, attempt, player?) => ({
  pupil,
  fingerprint: fingerprintWords(entries),
  mark: hashName(name),
  attempt,
  ...(player && { player }),
  outcomes: entries.map((_, index) => ({
    won: (index + attempt) % 5 > 0,
    effort: { hints: 0, misses: (index + attempt) % 3, wasClose: false },
  })),
});

/** The keys and texts of a version 1 save. */
export const savedAs = (key, data) => [
  [key, JSON.stringify({ version: 1, data, watched: true })],
  [`fresh:${key}`, ''],
];

/** Results as 3ba813d stored them. */
export const asReleased = (fragments) =>
  Object.fromEntries(
    fragments.flatMap((each) => savedAs(`hushword:result:${longHash(each).toString(36)}`, [each])),
  );
