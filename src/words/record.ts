import type { View } from '../game/index.ts';

/** How a player has done against the computer's words, under one rule set. */
export interface Tally {
  readonly played: number;
  readonly won: number;
  /** For each number of guesses, the rounds won in that many. */
  readonly spread: Readonly<Record<string, number>>;
}

export const NO_ROUNDS: Tally = { played: 0, won: 0, spread: {} };

export function withRound({ played, won, spread }: Tally, { outcome, guessCount }: View): Tally {
  if (outcome !== 'won') return { played: played + 1, won, spread };
  return {
    played: played + 1,
    won: won + 1,
    spread: { ...spread, [guessCount]: (spread[guessCount] ?? 0) + 1 },
  };
}
