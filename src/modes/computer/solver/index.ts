// The library's `hushword/solver` entry.
import type { Facts } from '../../../game/view.ts';
import type { GuesserOptions, Thought } from './knowledge.ts';
import { createThinker } from './thinker.ts';

export { createThinker, type GuesserOptions, type Thought };

/** A player for any rule set: given a view, it gives the next text to submit ('' outside stage 1). */
export function createGuesser(words: readonly string[], options?: GuesserOptions): (view: Facts) => string {
  const think = createThinker(words, options);
  return (view) => think(view).guess;
}
