// Gives the words in src/words/lists/<code>.txt their schedule and their bundle:
//   npx tsx src/build/addLanguage.ts <code>
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { entryRefusalOf } from '../game/clue.ts';
import { parseOptions } from '../game/options.ts';
import { shuffled } from '../game/random.ts';
import { parseWords } from '../words/pool.ts';
import { FIRST_DAY } from '../words/schedule.ts';

function refuse(cause: string): never {
  console.error(cause);
  process.exit(1);
}

const code = process.argv[2] ?? refuse('Name a language, such as fr.');
const [list, schedule] = [`lists/${code}.txt`, `schedules/${code}.txt`];
const file = (path: string): URL => new URL(`../words/${path}`, import.meta.url);

if (!existsSync(file(list))) refuse(`Write src/words/${list} first.`);
if (existsSync(file(schedule))) {
  refuse(`src/words/${schedule} is frozen. docs/formats.md says how to add words.`);
}

const pool = parseWords(readFileSync(file(list), 'utf8'));
const options = parseOptions({ language: code });
const unplayable = pool.filter((entry) => entryRefusalOf(entry, options)).map(({ word }) => word);
if (unplayable.length > 0) refuse(`Classic can't play: ${unplayable.join(', ')}`);
if (pool.length === 0) refuse(`src/words/${list} has no words.`);

const words = shuffled([...new Set(pool.map(({ word }) => word))], Math.random);
const heading = '# Frozen: only ever add a [date] section at the end. See docs/formats.md.';
writeFileSync(file(schedule), [heading, `[${FIRST_DAY}]`, ...words, ''].join('\n'));
// One module, so that the page fetches both files as one, named after it.
writeFileSync(
  file(`bundles/words-${code}.ts`),
  `export { default as list } from '../${list}?raw';\nexport { default as schedule } from '../${schedule}?raw';\n`,
);
