// The days whose word was played. A day is a calendar date, as 2026-12-25, so no clock change can stretch it.
/* oxlint-disable no-restricted-globals -- Date serves as a calendar here, and is never asked the time. */

export interface Day {
  /** Minutes ahead of UTC where it began. */
  readonly offset: number;
  /** `at` is in milliseconds. `overPar` is there if the day had a par. */
  readonly finish?: { readonly at: number; readonly isWon: boolean; readonly overPar?: number };
}

/** By date. */
export type Days = Readonly<Record<string, Day>>;

export const FIRST_DAY = '2026-12-01';
export const DATE = /^\d{4}-\d\d-\d\d$/;
/** Ten years. Beyond that the oldest are dropped. */
export const MAX_DAYS = 3660;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** Clocks go forward by this many minutes or more on a flight over the date line, which can swallow a date. */
const DATE_LINE = 12 * 60;

export function dateAt(milliseconds: number, offset: number): string {
  return new Date(milliseconds + offset * MINUTE).toISOString().slice(0, 10);
}

/** Days since 1970. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY;
}

/** The number that players know a day's word by. */
export function numberOf(date: string): number {
  return dayNumber(date) - dayNumber(FIRST_DAY) + 1;
}

export function withDay(days: Days, date: string, day: Day): Days {
  return mergeDays(days, { [date]: day });
}

/** The days of both, oldest first. Of a day that both have, the first finish stands. */
export function mergeDays(mine: Days, theirs: Days): Days {
  const finishOf = (day: Day): number => day.finish?.at ?? Infinity;
  const all = new Map(Object.entries(mine));
  for (const [date, day] of Object.entries(theirs)) {
    const known = all.get(date);
    if (!known || finishOf(day) < finishOf(known)) all.set(date, day);
  }
  return Object.fromEntries([...all].sort(([one], [other]) => (one < other ? -1 : 1)).slice(-MAX_DAYS));
}

/** How many days in a row were won, this one among them. */
export function streakAt(days: Days, date: string): number {
  const byNumber = new Map(Object.entries(days).map(([each, day]) => [dayNumber(each), day]));
  const isWon = (number: number): boolean => byNumber.get(number)?.finish?.isWon ?? false;
  const isFlownOver = (number: number): boolean => {
    const [before, during, after] = [-1, 0, 1].map((step) => byNumber.get(number + step));
    return !during?.finish && !!before && !!after && after.offset - before.offset >= DATE_LINE;
  };
  const winsFrom = (first: number, step: number): number => {
    let wins = 0;
    for (let number = first; isWon(number) || isFlownOver(number); number += step) {
      wins += Number(isWon(number));
    }
    return wins;
  };
  const today = dayNumber(date);
  // Later days can have been won already, before a flight back over the line.
  return isWon(today) ? winsFrom(today, -1) + winsFrom(today + 1, 1) : 0;
}
