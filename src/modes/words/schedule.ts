// Which word belongs to which day. A schedule holds its own words and clues, so no change to a list can move them.
import type { Entry } from '../../game/types.ts';
import { DATE, dayNumber, FIRST_DAY } from './days.ts';
import { parseEntry, parseSections } from './pool.ts';

export interface DayEntry extends Entry {
  /** The letters that the computer calls for it. They are written down, so that every device meets the same computer. */
  readonly called?: string;
}

/** One entry a day, lap after lap, until the next section begins. */
interface Section {
  readonly from: string;
  readonly entries: readonly DayEntry[];
}

/** Oldest first. */
export type Schedule = readonly [Section, ...Section[]];

export function parseSchedule(text: string): Schedule {
  const [first, ...later] = parseSections(text).map(({ name, lines }) => {
    if (!DATE.test(name) || Number.isNaN(dayNumber(name)) || lines.length === 0) {
      throw new Error(`[${name}] must be a date, such as [${FIRST_DAY}], with words under it`);
    }
    return { from: name, entries: lines.map(parseDay) };
  });
  if (!first) throw new Error('A schedule needs a date, and words under it');
  return [first, ...later];
}

/** Reads `word: clue`, or `word: clue | LETTERS`. */
export function parseDay(line: string): DayEntry {
  const [entry = '', called] = line.split(' | ');
  return { ...parseEntry(entry), ...(called && { called }) };
}

/** Before the first day, the first section runs backwards. */
export function entryOn(schedule: Schedule, date: string): DayEntry {
  const { from, entries } = schedule.findLast((section) => section.from <= date) ?? schedule[0];
  // Before the start the remainder is negative, and so counts from the end.
  return entries.at((dayNumber(date) - dayNumber(from)) % entries.length) ?? { word: '' };
}
