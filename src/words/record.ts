import type { Facts } from '../game/view.ts';
import { message, type Message } from '../messages/message.ts';
import { streakAt, withDay, type Days } from './days.ts';
import { overPar } from './par.ts';

/** How a player has done against the computer's words, under one rule set. */
export interface Tally {
  readonly played: number;
  readonly won: number;
  /** For each number of guesses, the rounds won in that many. */
  readonly spread: Readonly<Record<string, number>>;
}

export const NO_ROUNDS: Tally = { played: 0, won: 0, spread: {} };

export function withRound({ played, won, spread }: Tally, { outcome, guessCount }: Facts): Tally {
  if (outcome !== 'won') return { played: played + 1, won, spread };
  return {
    played: played + 1,
    won: won + 1,
    spread: { ...spread, [guessCount]: (spread[guessCount] ?? 0) + 1 },
  };
}

/** By rule set. */
export type Tallies = Readonly<Record<string, Tally>>;

export interface PlayerRecord {
  /** The computer's words that have been played, by language, oldest first. */
  readonly used: Readonly<Record<string, readonly string[]>>;
  /** Every round, the restored ones too. */
  readonly tallies: Tallies;
  /** Names the rounds played here. A wiped device gets a new one, so its new rounds add to its old. */
  readonly origin?: string;
  /** The part of `tallies` that came from backups, by the origin where it was played. */
  readonly restored?: Readonly<Record<string, Tallies>>;
  /** The days whose word was opened, by language. */
  readonly days?: Readonly<Record<string, Days>>;
}

export const NO_RECORD: PlayerRecord = { used: {}, tallies: {} };

/** Adds a finished round to its tally, and its word to those used. */
export function recorded(record: PlayerRecord, view: Facts): PlayerRecord {
  const { used, tallies } = record;
  const { rules, language, secret } = view;
  const earlier = (used[language] ?? []).filter((word) => word !== secret);
  return {
    ...record,
    used: { ...used, [language]: [...earlier, secret ?? ''] },
    tallies: { ...tallies, [rules]: withRound(tallies[rules] ?? NO_ROUNDS, view) },
  };
}

/** Notes the time zone in which a day's word was first opened. */
export function withDayBegun(
  record: PlayerRecord,
  language: string,
  day: string,
  offset: number,
): PlayerRecord {
  const days = record.days?.[language] ?? {};
  return { ...record, days: { ...record.days, [language]: withDay(days, day, { offset }) } };
}

/** The day whose word a round was, and its par if it has one. */
export interface DayPlayed {
  readonly day: string;
  readonly par: number | null;
}

/** Records a day's round, unless that day has been finished before. `at` is in milliseconds. */
export function withDayFinished(
  record: PlayerRecord,
  view: Facts,
  { day, par }: DayPlayed,
  offset: number,
  at: number,
): PlayerRecord {
  const days = record.days?.[view.language] ?? {};
  if (days[day]?.finish) return record;
  const finish = { at, isWon: view.outcome === 'won', ...(par !== null && { overPar: overPar(view, par) }) };
  const played = { offset: days[day]?.offset ?? offset, finish };
  return { ...recorded(record, view), days: { ...record.days, [view.language]: withDay(days, day, played) } };
}

/** The record in one line, with the streak if the round was a day's word. */
export function summaryOf(record: PlayerRecord, { rules, language }: Facts, day: string | null): Message {
  const { played, won } = record.tallies[rules] ?? NO_ROUNDS;
  if (day === null) return message('record.tally', { played, won });
  return message('record.streak', { played, won, streak: streakAt(record.days?.[language] ?? {}, day) });
}
