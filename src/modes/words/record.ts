// A player's record against the computer's words, and merging the records of two devices.
import * as v from 'valibot';
import { COUNT } from '../../game/schemas.ts';
import type { Facts } from '../../game/view.ts';
import { message, type Message } from '../../messages/message.ts';
import { ALL_DAYS, type Day, type Days } from './days.ts';

/** How a player has done against the computer's words, under one rule set. */
const TALLY = v.object({
  played: COUNT,
  won: COUNT,
  /** For each number of guesses, the rounds won in that many. */
  spread: v.record(v.string(), COUNT),
});
export type Tally = v.InferOutput<typeof TALLY>;

export const NO_ROUNDS: Tally = { played: 0, won: 0, spread: {} };

export function addToTally({ played, won, spread }: Tally, { outcome, guessCount }: Facts): Tally {
  if (outcome !== 'won') return { played: played + 1, won, spread };
  const wins = (spread[guessCount] ?? 0) + 1;
  return { played: played + 1, won: won + 1, spread: { ...spread, [guessCount]: wins } };
}

export const PLAYER_RECORD = v.object({
  /** The computer's words that have been played, by language, oldest first. */
  used: v.record(v.string(), v.array(v.string())),
  /** Every round, the restored ones too, by rule set. */
  tallies: v.record(v.string(), TALLY),
  /** An id for the rounds played on this device. A wiped device gets a new one, so old and new rounds add up. */
  origin: v.optional(v.string()),
  /** The part of `tallies` that came from backups, by the origin where it was played. */
  restored: v.optional(v.record(v.string(), v.record(v.string(), TALLY))),
  days: ALL_DAYS,
  /** The best score of a run, by rule set. */
  bestRuns: v.optional(v.record(v.string(), COUNT)),
  /** The last words of runs that were counted. A save that missed a change may bring one of them back. */
  counted: v.optional(v.array(v.string())),
});
export type PlayerRecord = v.InferOutput<typeof PLAYER_RECORD>;

export const NO_RECORD: PlayerRecord = { used: {}, tallies: {} };

/** Adds a finished round to its tally, and its word to those used. */
export function recorded(record: PlayerRecord, view: Facts): PlayerRecord {
  const { used, tallies } = record;
  const { rules, language, secret } = view;
  const earlier = (used[language] ?? []).filter((word) => word !== secret);
  return {
    ...record,
    used: { ...used, [language]: [...earlier, secret ?? ''] },
    tallies: { ...tallies, [rules]: addToTally(tallies[rules] ?? NO_ROUNDS, view) },
  };
}

/** Notes that a day's word was opened or finished. */
export function withDay(record: PlayerRecord, language: string, date: string, day: Day): PlayerRecord {
  return { ...record, days: union(record.days ?? {}, { [language]: { [date]: day } }, mergeDays) };
}

/** Records a day's round, unless that day has been finished before. It keeps the time zone that it began in. */
export function withDayFinished(record: PlayerRecord, view: Facts, day: string, played: Day): PlayerRecord {
  const known = record.days?.[view.language]?.[day];
  return known?.finish
    ? record
    : withDay(recorded(record, view), view.language, day, { ...played, ...known });
}

/**
 * Counts every round of both once: tallies of one origin are the same rounds seen at two times, so the fuller
 * one stands, and tallies of different origins add up. Of any other field, `mine` is kept if it has one.
 */
export function mergeRecords(mine: PlayerRecord, theirs: PlayerRecord): PlayerRecord {
  const here = mine.origin ?? '';
  const origins = union(byOrigin(mine, here), byOrigin(theirs, here), (a, b) => union(a, b, coverBoth));
  const { [here]: _, ...restored } = origins;
  return {
    ...union<unknown>({ ...mine }, { ...theirs }, (kept) => kept),
    used: union(mine.used, theirs.used, (a, b) => [...b.filter((word) => !a.includes(word)), ...a]),
    tallies: Object.values(origins).reduce((a, b) => union(a, b, sum)),
    origin: mine.origin,
    ...((mine.bestRuns ?? theirs.bestRuns) && {
      bestRuns: union(mine.bestRuns ?? {}, theirs.bestRuns ?? {}, Math.max),
    }),
    restored,
    ...((mine.days ?? theirs.days) && { days: union(mine.days ?? {}, theirs.days ?? {}, mergeDays) }),
  };
}

/** Ten years. Beyond that the oldest are dropped. */
export const MAX_DAYS = 3660;

/** The days of both, oldest first. If both have a day, the earlier finish is kept. */
export function mergeDays(mine: Days, theirs: Days): Days {
  const finishTime = (day: Day): number => day.finish?.at ?? Infinity;
  const all = Object.entries(union(mine, theirs, (a, b) => (finishTime(b) < finishTime(a) ? b : a)));
  return Object.fromEntries(all.sort(([one], [other]) => (one < other ? -1 : 1)).slice(-MAX_DAYS));
}

function byOrigin({ tallies, origin, restored = {} }: PlayerRecord, unnamed: string): ByKey<ByKey<Tally>> {
  const own = Object.values(restored).reduce((a, b) => union(a, b, difference), tallies);
  return { ...restored, [origin ?? unnamed]: own };
}

type ByKey<Value> = Readonly<Record<string, Value>>;

/** All the keys of both objects. `both` gives the value of a key that they share. */
function union<Value>(a: ByKey<Value>, b: ByKey<Value>, both: (a: Value, b: Value) => Value): ByKey<Value> {
  const all = new Map(Object.entries(a));
  for (const [key, value] of Object.entries(b)) {
    const known = all.get(key);
    all.set(key, known === undefined ? value : both(known, value));
  }
  return Object.fromEntries(all);
}

function combineCounts(both: (a: number, b: number) => number): (a: Tally, b: Tally) => Tally {
  return (a, b) => ({
    played: both(a.played, b.played),
    won: both(a.won, b.won),
    spread: union(a.spread, b.spread, both),
  });
}

const sum = combineCounts((a, b) => a + b);
const difference = combineCounts((a, b) => Math.max(0, a - b));

/** The smallest tally that includes both. Each may have rounds of its own if a device was reset to an old image. */
function coverBoth(a: Tally, b: Tally): Tally {
  const spread = union(a.spread, b.spread, Math.max);
  const spreadWins = Object.values(spread).reduce((total, count) => total + count, 0);
  const won = Math.max(a.won, b.won, spreadWins);
  return { played: won + Math.max(a.played - a.won, b.played - b.won), won, spread };
}

/** As "2 misses, 1 hint". */
export function describeSlips(count: number, hints: number): Message {
  const misses = message('run.how.misses', { misses: count });
  return hints > 0 ? message('run.how.hints', { misses, hints }) : misses;
}

const MOST_COUNTED = 20;

/** Counts a run's word once, by its `id`, and the run's score so far towards the best. */
export function withRunWord(record: PlayerRecord, view: Facts, id: string, score: number): PlayerRecord {
  const { counted = [], bestRuns = {} } = record;
  if (counted.includes(id)) return record;
  return {
    ...recorded(record, view),
    counted: [...counted, id].slice(-MOST_COUNTED),
    bestRuns: union(bestRuns, { [view.rules]: score }, Math.max),
  };
}
