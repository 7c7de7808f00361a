// The page's English thinker, from the dictionary that src/build/dictionary.ts makes.
import type { Facts } from '../game/view.ts';
import type { Thought } from './knowledge.ts';
import { createThinker } from './thinker.ts';

export interface Dictionary {
  /** From the most familiar words to the least. Each level is joined by spaces, which packs smaller than an array. */
  readonly levels: readonly string[];
  readonly blocked: readonly string[];
}

const LEVEL_WEIGHTS = [40, 12, 3, 1, 0.5];

/** In a phrase, the short everyday words (the, of, you) outnumber all the rest. */
const SHORT_WORD_BOOSTS = [0, 60, 40, 12, 4];

export function thinkerFor({ levels, blocked }: Dictionary): (view: Facts) => Thought {
  const lists = levels.map((level) => level.split(' '));
  const weights = lists.flatMap((words, level) =>
    words.map(
      (word) => (LEVEL_WEIGHTS[level] ?? 0.5) * (level === 0 ? (SHORT_WORD_BOOSTS[word.length] ?? 1) : 1),
    ),
  );
  return createThinker(lists.flat(), { weights, avoid: blocked });
}
