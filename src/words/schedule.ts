// Which word belongs to which day. A schedule names its words, so no change to a list can move them.
import { DATE, dayNumber } from './days.ts';
import { sectionsOf } from './pool.ts';

export const FIRST_DAY = '2026-12-01';

/** Words that join the end of the first lap to begin on or after a day. */
interface Batch {
  readonly from: number;
  readonly words: readonly string[];
}

/** Oldest first. */
export type Schedule = readonly [Batch, ...Batch[]];

export function parseSchedule(text: string): Schedule {
  const [first, ...later] = sectionsOf(text).map(({ name, lines }) => {
    const from = DATE.test(name) ? dayNumber(name) : NaN;
    if (Number.isNaN(from)) throw new Error(`[${name}] must be a date, such as [${FIRST_DAY}]`);
    return { from, words: lines };
  });
  if (!first?.words.length) throw new Error('A schedule needs a date, and words under it');
  return [first, ...later];
}

/** One word a day, lap after lap. Before the first day, the first lap runs backwards. */
export function wordOn([first, ...later]: Schedule, date: string): string {
  const day = dayNumber(date);
  let { from: start, words } = first;
  for (const batch of later) {
    const joins = start + Math.max(0, Math.ceil((batch.from - start) / words.length)) * words.length;
    if (day < joins) break;
    [start, words] = [joins, [...words, ...batch.words]];
  }
  // Before the start the remainder is negative, and so counts from the end.
  return words.at((day - start) % words.length) ?? '';
}
