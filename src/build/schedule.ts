// Writes a language's daily words from a Monday on, and its bundle. Earlier days stay as they are.
//   npx tsx src/build/schedule.ts <code> [date]
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { entryRefusalOf } from '../game/clue.ts';
import type { Entry } from '../game/game.ts';
import { parseOptions } from '../game/options.ts';
import { characters } from '../game/text.ts';
import { easiestFirst } from '../words/difficulty.ts';
import { parseEntry, parseWords, sectionsOf } from '../words/pool.ts';
import { wordsByLevel } from './scowl.ts';

const FEWEST_LETTERS = 4;

function refuse(cause: string): never {
  console.error(cause);
  process.exit(1);
}

const [code = refuse('Name a language, such as fr.'), from = '2027-02-01'] = process.argv.slice(2);
if (new Date(from).getUTCDay() !== 1 || Date.parse(from) < Date.now()) {
  refuse(`${from} is not a Monday that is still to come. Name one after the language, as YYYY-MM-DD.`);
}

const [list, schedule] = [`lists/${code}.txt`, `schedules/${code}.txt`];
const file = (path: string): URL => new URL(`../words/${path}`, import.meta.url);
if (!existsSync(file(list))) refuse(`Write src/words/${list} first.`);

const pool = parseWords(readFileSync(file(list), 'utf8'));
const options = parseOptions({ language: code });
const unplayable = pool.filter((entry) => entryRefusalOf(entry, options)).map(({ word }) => word);
if (unplayable.length > 0) refuse(`Classic can't play: ${unplayable.join(', ')}`);

const sections = existsSync(file(schedule)) ? sectionsOf(readFileSync(file(schedule), 'utf8')) : [];
const earlier = sections
  .filter(({ name }) => name < from)
  .map(({ name, lines }) => ({ name, entries: lines.map(withClue) }));
const played = new Set(earlier.flatMap(({ entries }) => entries.map(({ word }) => word)));

/** A corrected word may leave its clue to the list. */
function withClue(line: string): Entry {
  if (line.includes(': ')) return parseEntry(line);
  return pool.find(({ word }) => word === line) ?? refuse(`${line} has no clue, and is not in ${list}.`);
}

function harderHalf(): Entry[] {
  const long = pool.filter(({ word }) => characters(word).length >= FEWEST_LETTERS);
  return easiestFirst(long, code).slice(long.length / 2);
}

/** The English list is for children, so these are written straight into the schedule, and only ordered here. */
function adultWords(): Entry[] {
  const levels = wordsByLevel(50).map((words) => new Set(words));
  const entries = (sections.find(({ name }) => name === from)?.lines ?? []).sort().map(parseEntry);
  if (entries.length % 7 > 0) refuse(`[${from}] has ${entries.length} words, which is not whole weeks.`);
  const rated = entries.map((entry) => ({
    ...entry,
    rarity: levels.findIndex((level) => level.has(entry.word)),
  }));
  return easiestFirst(rated, code);
}

/** Whole weeks, with the easiest seventh on Mondays and the hardest on Sundays. Words played before come last. */
function inWeeks(ranked: readonly Entry[]): Entry[] {
  const weeks = Math.floor(ranked.length / 7);
  // A hash shuffles them the same way on every run.
  const placeOf = ({ word }: Entry): string =>
    Number(played.has(word)) + createHash('sha256').update(word).digest('hex');
  return ranked
    .slice(ranked.length % 7)
    .map((entry, rank) => ({ entry, weekday: Math.floor(rank / weeks), place: placeOf(entry) }))
    .sort((a, b) => a.weekday - b.weekday || (a.place < b.place ? -1 : 1))
    .map(({ entry }, index) => ({ entry, week: index % weeks }))
    .sort((a, b) => a.week - b.week)
    .map(({ entry }) => entry);
}

const fresh = inWeeks(code === 'en' ? adultWords() : harderHalf());
if (fresh.length === 0) refuse(`There are too few words for a week from ${from}.`);

const heading = '# Frozen: only ever add a [date] section at the end. See docs/formats.md.';
const lines = [...earlier, { name: from, entries: fresh }].flatMap(({ name, entries }) => [
  `[${name}]`,
  ...entries.map(({ word, clue = '' }) => `${word}: ${clue}`),
]);
writeFileSync(file(schedule), [heading, ...lines, ''].join('\n'));
// One module, so that the page fetches both files as one, named after it.
writeFileSync(
  file(`bundles/words-${code}.ts`),
  `export { default as list } from '../${list}?raw';\nexport { default as schedule } from '../${schedule}?raw';\n`,
);
