// The days whose word was played. A day is a calendar date, as 2026-12-25, so no clock change can stretch it.
/* oxlint-disable no-restricted-globals -- Date serves as a calendar here, and is never asked the time. */
import * as v from 'valibot';
import { message, type Message } from '../../messages/message.ts';
import type { Place } from '../../platform/saves.ts';

export const FIRST_DAY = '2026-12-01';
export const DATE = /^\d{4}-\d\d-\d\d$/;

const RESULT = v.object({
  isWon: v.boolean(),
  // The player's misses and hints less the computer's misses, if it played too. No round has more than 99.
  overPar: v.optional(v.pipe(v.number(), v.integer(), v.minValue(-99), v.maxValue(99))),
  hasComputerRunOut: v.optional(v.boolean()),
});
export type Result = v.InferOutput<typeof RESULT>;

const PLAYED = v.object({
  // Minutes ahead of UTC where it began.
  offset: v.number(),
  finish: v.optional(v.object({ at: v.number(), ...RESULT.entries })),
});
export type Day = v.InferOutput<typeof PLAYED>;

/** By date. */
export type Days = Readonly<Record<string, Day>>;

/** By language. */
export const ALL_DAYS = v.optional(v.record(v.string(), v.record(v.pipe(v.string(), v.regex(DATE)), PLAYED)));

/** As much of the record as the first screen needs. Only peek at it: a save would drop the rest. */
export const RECORD_DAYS: Place<{ days?: Record<string, Days> }> = {
  area: 'device',
  key: 'hushword:record',
  // The last word used is the secret in play.
  format: { version: 1, isScrambled: true, schema: v.object({ days: ALL_DAYS }), migrations: {} },
};

const DAY = 86_400_000;
/** Clocks go forward by this many minutes or more on a flight over the date line, which can swallow a date. */
const DATE_LINE = 12 * 60;

export function addDays(date: string, count: number): string {
  return new Date(Date.parse(date) + count * DAY).toISOString().slice(0, 10);
}

/** Days since 1970. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY;
}

/** The number that players know a day's word by. */
export function wordNumber(date: string): number {
  return dayNumber(date) - dayNumber(FIRST_DAY) + 1;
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

/** Yesterday's streak lives until today's word is over. */
export function describeStreak(days: Days, today: string): Message | null {
  const streak = streakAt(days, days[today]?.finish ? today : addDays(today, -1));
  return streak > 0 ? message('daily.streak', { streak }) : null;
}
