// Adds a section to a language's daily words. Earlier days stay as they are.
//   npx tsx src/build/schedule.ts <code> [date]
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { checkEntry } from '../game/clues/clue.ts';
import { parseOptions } from '../game/options.ts';
import type { Entry } from '../game/types.ts';
import { addDays, FIRST_DAY } from '../modes/words/days.ts';
import { easiestFirst, parseEntry, parseSections, parseWords } from '../modes/words/pool.ts';
import { wordsByLevel } from './dictionary.ts';

function refuse(cause: string): never {
  console.error(cause);
  process.exit(1);
}

const [code = refuse('Name a language, such as fr.'), given] = process.argv.slice(2);
const [list, schedule] = [`words/lists/${code}.txt`, `words/schedules/${code}.txt`];
const file = (path: string): URL => new URL(`../modes/${path}`, import.meta.url);
if (!existsSync(file(list))) refuse(`Write src/modes/${list} first.`);

const pool = parseWords(readFileSync(file(list), 'utf8'));
const options = parseOptions({ language: code });
const unplayable = pool.filter((entry) => checkEntry(entry, options)).map(({ word }) => word);
if (unplayable.length > 0) refuse(`Classic can't play: ${unplayable.join(', ')}`);

const sections = existsSync(file(schedule)) ? parseSections(readFileSync(file(schedule), 'utf8')) : [];
// Left to itself, it begins where the last section would begin its second lap.
const { name: lastFrom = FIRST_DAY, lines: lastLap = [] } = sections.at(-1) ?? {};
const from = given ?? addDays(lastFrom, lastLap.length);
if (new Date(from).getUTCDay() !== 1 || Date.parse(from) < Date.now()) {
  refuse(`${from} is not a Monday that is still to come. Name one after the language, as YYYY-MM-DD.`);
}

const earlier = sections
  .filter(({ name }) => name < from)
  .map(({ name, lines }) => ({ name, entries: lines.map(parseEntry) }));
const played = earlier.flatMap(({ entries }) => entries.map(({ word }) => word));

/** The whole pool, in whole weeks: the words that have had no day, then those that had one longest ago. */
function wholePool(): Entry[] {
  const unplayed = easiestFirst(pool, code).filter(({ word }) => !played.includes(word));
  if (unplayed.length === 0) refuse(`Every word of ${list} has a day already.`);
  const weeks = inWeeks(unplayed);
  const rest = pool.filter((entry) => !weeks.includes(entry));
  rest.sort((a, b) => played.lastIndexOf(a.word) - played.lastIndexOf(b.word));
  return [...weeks, ...rest].slice(0, pool.length - (pool.length % 7));
}

/** English daily words are harder than the children's list. Write them into the schedule by hand; this sorts them. */
function adultWords(): Entry[] {
  const levels = wordsByLevel(50).map((words) => new Set(words));
  const entries = (sections.find(({ name }) => name === from)?.lines ?? []).sort().map(parseEntry);
  if (entries.length % 7 > 0) refuse(`[${from}] has ${entries.length} words, which is not whole weeks.`);
  const findRarity = (word: string): number => levels.findIndex((level) => level.has(word));
  const rated = entries.map((entry) => ({ ...entry, rarity: findRarity(entry.word) }));
  return easiestFirst(rated, code);
}

/** Whole weeks, with the easiest seventh on Mondays and the hardest on Sundays. Words played before come last. */
function inWeeks(ranked: readonly Entry[]): Entry[] {
  const weeks = Math.floor(ranked.length / 7);
  // A hash shuffles them the same way on every run.
  const sortKey = ({ word }: Entry): string =>
    Number(played.includes(word)) + createHash('sha256').update(word).digest('hex');
  return ranked
    .slice(ranked.length % 7)
    .map((entry, rank) => ({ entry, weekday: Math.floor(rank / weeks), place: sortKey(entry) }))
    .sort((a, b) => a.weekday - b.weekday || (a.place < b.place ? -1 : 1))
    .map(({ entry }, index) => ({ entry, week: index % weeks }))
    .sort((a, b) => a.week - b.week)
    .map(({ entry }) => entry);
}

const fresh = code === 'en' ? inWeeks(adultWords()) : wholePool();
if (fresh.length === 0) refuse(`There are too few words for a week from ${from}.`);

const heading = '# Frozen: only ever add a [date] section at the end. See docs/formats.md.';
const lines = [...earlier, { name: from, entries: fresh }].flatMap(({ name, entries }) => [
  `[${name}]`,
  ...entries.map(({ word, clue = '' }) => `${word}: ${clue}`),
]);
writeFileSync(file(schedule), [heading, ...lines, ''].join('\n'));
