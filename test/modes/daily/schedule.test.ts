import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkEntry } from '../../../src/game/clues/clue.ts';
import { entryOn, parseSchedule } from '../../../src/modes/words/schedule.ts';
import { addDays, FIRST_DAY } from '../../../src/modes/words/days.ts';
import { parseEntry, parseSections, plainMisses } from '../../../src/modes/words/pool.ts';
import { fetchPool } from '../../../src/modes/words/saves.ts';
import { pools, schedules } from '../words/lists.ts';

const date = (number) => addDays(FIRST_DAY, number);
const entriesOf = (schedule, first, length) =>
  Array.from({ length }, (_, index) => entryOn(schedule, date(first + index)));
const byLanguage = (path) =>
  Object.fromEntries(
    parseSections(readFileSync(path, 'utf8')).map(({ name, lines }) => [name, lines.map(parseEntry)]),
  );

const corrections = byLanguage('test/modes/daily/corrections.txt');

test.each(Object.entries(byLanguage('test/released/3ba813d/daily.txt')))(
  'in %s, the days before 2027-02-01 are as released, but for those in test/modes/daily/corrections.txt',
  (language, released) => {
    const expected = released.map((entry) => {
      const correction = corrections[language].find(({ word }) => word === entry.word);
      return correction ? { word: correction.clue, clue: expect.any(String) } : entry;
    });
    expect(entriesOf(schedules[language], 0, 62)).toMatchObject(expected);
  },
);

describe.each(Object.keys(pools))('the schedule in %s', (language) => {
  const schedule = schedules[language];

  test('can be played, and is bundled with its list', async () => {
    const all = schedule.flatMap(({ entries }) => entries);
    expect(all.filter((entry) => checkEntry(entry, { rules: 'classic', language }))).toEqual([]);
    expect(await fetchPool(language)).toEqual(pools[language]);
  });

  test('repeats no word within a lap', () => {
    for (const { entries } of schedule) {
      expect(new Set(entries.map(({ word }) => word)).size).toBe(entries.length);
    }
  });
});

test.each(Object.keys(pools).filter((language) => language !== 'en'))(
  'in %s, from the end of the released words, every word has a day before any comes again',
  (language) => {
    const [first, second] = schedules[language];
    const released = [...first.entries, ...second.entries].map(({ word }) => word);
    const unplayed = pools[language].map(({ word }) => word).filter((word) => !released.includes(word));
    const next = entriesOf(schedules[language], released.length, unplayed.length);
    expect(next.map(({ word }) => word).sort()).toEqual(unplayed.sort());
  },
);

test('a section goes round until the next replaces it, and backwards before the first day', () => {
  const schedule = parseSchedule(`[${FIRST_DAY}]\na: 1\nb: 2\nc: 3\n[${date(4)}]\nd: 4\ne: 5`);
  expect(
    entriesOf(schedule, -2, 11)
      .map(({ word }) => word)
      .join(''),
  ).toBe('bcabcadeded');
});

test('a schedule that can’t be read names its fault', () => {
  expect(() => parseSchedule('[soon]\na: 1')).toThrow('[soon]');
  expect(() => parseSchedule(`[${FIRST_DAY}]`)).toThrow('words under it');
  expect(() => parseSchedule(`[${FIRST_DAY}]\napple`)).toThrow('apple');
});

test.each(Object.keys(pools))(
  'in %s, whole weeks begin on Monday 2027-02-01, and grow harder',
  (language) => {
    const { from, entries } = schedules[language][1];
    expect([from, entries.length % 7]).toEqual(['2027-02-01', 0]);
    const misses = plainMisses(
      entries.map(({ word }) => word),
      language,
    );
    const totalOn = (...weekdays) =>
      misses.filter((_, day) => weekdays.includes(day % 7)).reduce((sum, each) => sum + each);
    const totals =
      language === 'en' ? [0, 1, 2, 3, 4, 5, 6].map((day) => totalOn(day)) : [totalOn(0, 1), totalOn(5, 6)];
    expect(totals).toEqual([...new Set(totals)].sort((a, b) => a - b));
  },
);
