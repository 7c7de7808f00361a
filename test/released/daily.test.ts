// The words of 3ba813d, some of which were corrected, are in test/modes/words/schedule.test.ts.
import { expect, test } from 'vitest';
import { entryOn } from '../../src/modes/words/schedule.ts';
import { schedules } from '../modes/words/lists.ts';
import { textOf } from './fixtures.ts';

const DAY = 86_400_000;
const sections = [...textOf('96d1982/daily.txt').matchAll(/^\[(\w+) (\S+)\]\n([^[]*)/gm)].map(
  ([, language, from, lines]) => ({ language, from, lines: lines.trim().split('\n') }),
);

test('96d1982 had two sections in each of 19 languages', () => {
  expect([sections.length, sections.flatMap(({ lines }) => lines).length]).toEqual([38, 5756]);
});

test.each(sections)('each day in $language from $from is as in 96d1982', ({ language, from, lines }) => {
  const days = lines.map((_, index) => {
    const date = new Date(Date.parse(from) + index * DAY).toISOString().slice(0, 10);
    const { word, clue, called } = entryOn(schedules[language], date);
    return `${word}: ${clue}${called ? ` | ${called}` : ''}`;
  });
  expect(days).toEqual(lines);
});
