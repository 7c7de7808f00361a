// A day's par is the misses that the computer makes on its word. A player's hints count as misses against it.
import { missesOf, type Facts } from '../game/view.ts';
import type { Days } from './days.ts';

export interface Call {
  readonly letters: string;
  readonly isHit: boolean;
}

/** `called` is the computer's letters, as the schedule has them. */
export function callsOf(called: string, word: string): Call[] {
  return called.split('').map((letters) => ({ letters, isHit: word.toUpperCase().includes(letters) }));
}

export function parOf(called: string, word: string): number {
  return callsOf(called, word).filter(({ isHit }) => !isHit).length;
}

/** Negative under par. */
export function overPar(view: Facts, par: number): number {
  return missesOf(view) + view.hintCount - par;
}

/** How many days ended so far over par, or, for null, with the word not found. */
export interface ParCount {
  readonly over: number | null;
  readonly days: number;
}

/** From the best result to the worst, with par itself and no gaps. Empty until a day with a par is finished. */
export function againstPar(days: Days): ParCount[] {
  const results = Object.values(days).flatMap(({ finish }) =>
    finish?.overPar === undefined ? [] : [finish.isWon ? finish.overPar : null],
  );
  if (results.length === 0) return [];
  const found = results.filter((over) => over !== null);
  const [best, worst] = [Math.min(0, ...found), Math.max(0, ...found)];
  const steps = Array.from({ length: worst - best + 1 }, (_, index) => best + index);
  return [...steps, ...(results.includes(null) ? [null] : [])].map((over) => ({
    over,
    days: results.filter((result) => result === over).length,
  }));
}
