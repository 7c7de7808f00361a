// What a round of `spell` tells about the player's spelling.
import type { Game } from './game.ts';
import type { Spelling } from './match.ts';
import { roundOf } from './replay.ts';
import type { Turn } from './rules/ruleSet.ts';

/** How the first try went. Null under other rules, and until the player has tried or given up. */
export function spellingOf(game: Game): Spelling | null {
  const round = game.options.rules === 'spell' ? roundOf(game) : null;
  const first = round?.turns[0];
  if (!first) return round?.outcome ? { isRight: false } : null;
  return first.correct ? { isRight: true } : { isRight: false, typed: typedIn(first) };
}

/** A try at spelling, as it was typed. */
export function typedIn({ guess }: Turn): string {
  return guess.map((slot) => slot.identity).join('');
}
