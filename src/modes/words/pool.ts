// Reads the lists of words that the computer picks from, and sorts them into levels.
import { toSlots } from '../../game/letters/slots.ts';
import type { Entry } from '../../game/types.ts';
import { message, type Message, type PlainId } from '../../messages/message.ts';

const FAMILIARITY = ['easy', 'medium', 'hard'];

export interface ListedWord extends Entry {
  readonly category: string;
  /** 0 if a child of five knows it, 1 if a child of eight does, and 2 if only older ones do. */
  readonly rarity: number;
}

export interface PoolWord extends ListedWord {
  readonly level: 'easy' | 'medium' | 'hard';
}

/** The `[name]` sections of a file, without comments and blank lines. */
export function parseSections(text: string): { name: string; lines: string[] }[] {
  const sections: { name: string; lines: string[] }[] = [];
  for (const line of text.split('\n').map((untrimmed) => untrimmed.trim())) {
    if (line.startsWith('[')) sections.push({ name: line.slice(1, -1), lines: [] });
    else if (line !== '' && !line.startsWith('#')) sections.at(-1)?.lines.push(line);
  }
  return sections;
}

/** Reads a language's list. Throws for a line that it can't read, and names it. */
export function parseWords(text: string): ListedWord[] {
  return parseSections(text).flatMap(({ name, lines }) => {
    const [category = '', familiarity = 'medium'] = name.split(', ');
    const rarity = FAMILIARITY.indexOf(familiarity);
    if (rarity < 0) throw new Error(`[${name}] has an unknown familiarity: use easy, medium or hard`);
    return lines.map((line) => ({ ...parseEntry(line), category, rarity }));
  });
}

/** Reads `word: clue`. */
export function parseEntry(line: string): { word: string; clue: string } {
  const colon = line.indexOf(': ');
  if (colon < 1) throw new Error(`"${line}" needs a colon and a space after its first part`);
  return { word: line.slice(0, colon), clue: line.slice(colon + 2) };
}

/** No word has the level `tricky`: there the computer changes its word to dodge guesses. */
export const LEVELS = ['easy', 'medium', 'hard', 'tricky'] as const;
export type Level = (typeof LEVELS)[number];

/** A category is a section's name in the word files. Its first word gives the id of its message. */
export function categoryName(category: string): Message {
  return message(`category.${category.split(' ', 1).join().toLowerCase()}` as PlainId);
}

/** How many misses one step of rarity counts as. */
const RARITY_WEIGHT = 3;

/** For each word, the misses of a guesser who calls letters in the order of how many of the words have them. */
export function plainMisses(words: readonly string[], language: string): number[] {
  const keySets = words.map((word) => new Set(toSlots(word, language).flatMap(({ key }) => key ?? [])));
  const counts = new Map<string, number>();
  for (const keys of keySets) for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  const order = [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1)).map(([key]) => key);
  return keySets.map((keys) => Math.max(...[...keys].map((key) => order.indexOf(key))) + 1 - keys.size);
}

export function easiestFirst<Word extends Pick<ListedWord, 'word' | 'rarity'>>(
  words: readonly Word[],
  language: string,
): Word[] {
  const texts = words.map(({ word }) => word);
  const misses = plainMisses(texts, language);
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
