import { readdirSync, readFileSync } from 'node:fs';
import { withLevels } from '../../src/words/difficulty.ts';
import { parseWords } from '../../src/words/pool.ts';
import { parseSchedule } from '../../src/words/schedule.ts';

function byLanguage(folder, parse) {
  const url = new URL(`../../src/words/${folder}/`, import.meta.url);
  return Object.fromEntries(
    readdirSync(url).map((name) => [
      name.replace('.txt', ''),
      parse(readFileSync(new URL(name, url), 'utf8'), name.replace('.txt', '')),
    ]),
  );
}

export const pools = byLanguage('lists', (text, language) => withLevels(parseWords(text), language));
export const schedules = byLanguage('schedules', parseSchedule);
