import { readdirSync, readFileSync } from 'node:fs';
import { parseSchedule } from '../../../src/modes/words/schedule.ts';
import { parseWords, withLevels } from '../../../src/modes/words/pool.ts';

function byLanguage(folder, parse) {
  const url = new URL(`../../../src/modes/words/${folder}/`, import.meta.url);
  return Object.fromEntries(
    readdirSync(url).map((name) => [
      name.replace('.txt', ''),
      parse(readFileSync(new URL(name, url), 'utf8'), name.replace('.txt', '')),
    ]),
  );
}

export const pools = byLanguage('lists', (text, language) => withLevels(parseWords(text), language));
export const schedules = byLanguage('schedules', parseSchedule);
