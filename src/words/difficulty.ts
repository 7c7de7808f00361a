// How hard a word is to guess. Length is no guide: a short word gives a letter few places to be.
import { spell } from '../game/letters.ts';
import type { ListedWord, PoolWord } from './pool.ts';

/** How many misses one step of rarity counts as. */
const RARITY_WEIGHT = 3;

/** For each word, the misses of a guesser who calls letters in the order of how many of the words have them. */
export function plainMisses(words: readonly string[], language: string): number[] {
  const keySets = words.map((word) => new Set(spell(word, language).flatMap(({ key }) => key ?? [])));
  const counts = new Map<string, number>();
  for (const keys of keySets) for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  const order = [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1)).map(([key]) => key);
  return keySets.map((keys) => Math.max(...[...keys].map((key) => order.indexOf(key))) + 1 - keys.size);
}

export function easiestFirst<Word extends Pick<ListedWord, 'word' | 'rarity'>>(
  words: readonly Word[],
  language: string,
): Word[] {
  const misses = plainMisses(
    words.map(({ word }) => word),
    language,
  );
  return words
    .map((word, index) => ({ word, difficulty: (misses[index] ?? 0) + RARITY_WEIGHT * word.rarity }))
    .sort((a, b) => a.difficulty - b.difficulty)
    .map(({ word }) => word);
}

/** Cuts each category into thirds, so that it has words at every level. */
export function withLevels(words: readonly ListedWord[], language: string): PoolWord[] {
  const ranked = easiestFirst(words, language);
  return [...new Set(words.map(({ category }) => category))].flatMap((category) =>
    ranked
      .filter((word) => word.category === category)
      .map((word, rank, { length }): PoolWord => ({
        ...word,
        level: 3 * rank < length ? 'easy' : 3 * rank < 2 * length ? 'medium' : 'hard',
      })),
  );
}
