// What a device remembers between matches: which words have had their turn, and which were hard.
import type { Entry } from '../game/game.ts';
import { wordKey } from '../game/letters.ts';
import { entryOf, type Result } from '../game/match.ts';
import { isHard } from '../game/practice.ts';

/** Past each limit, the oldest goes. */
export const MAX_HARD_WORDS = 200;
export const MAX_PLAYED_LISTS = 50;
export const MAX_PLAYED_WORDS = 1000;

export interface HardWord extends Entry {
  /** It was spoken, as its clue. */
  readonly isSpoken?: true;
}

/** Everything is in order of age, oldest first. */
export interface Practice {
  readonly played: readonly { readonly listId: string; readonly words: readonly string[] }[];
  /** By language. */
  readonly hard: Readonly<Record<string, readonly HardWord[]>>;
}

export const NO_PRACTICE: Practice = { played: [], hard: {} };

/** As `wordKey` gives them. */
export function playedIn({ played }: Practice, id: string, language: string): readonly string[] {
  return played.find(({ listId }) => listId === id)?.words.map((word) => wordKey(word, language)) ?? [];
}

/** Once `all` of a list's words have been played, it starts afresh. */
export function withPlayed(
  practice: Practice,
  listId: string,
  entry: Entry,
  all: readonly Entry[],
  language: string,
): Practice {
  const keyOf = ({ word }: Entry): string => wordKey(word, language);
  const words = new Set(playedIn(practice, listId, language));
  words.delete(keyOf(entry));
  words.add(keyOf(entry));
  const played = practice.played.filter((list) => list.listId !== listId);
  if (!all.every((each) => words.has(keyOf(each)))) {
    played.push({ listId, words: [...words].slice(-MAX_PLAYED_WORDS) });
  }
  return { ...practice, played: played.slice(-MAX_PLAYED_LISTS) };
}

/** A hard word is kept until it is won easily. */
export function withOutcome(practice: Practice, language: string, result: Result & HardWord): Practice {
  const others = (practice.hard[language] ?? []).filter(
    ({ word }) => wordKey(word, language) !== wordKey(result.word, language),
  );
  return withHardWords(practice, language, isHard(result) ? [...others, entryOf(result)] : others);
}

export function withHardWords(practice: Practice, language: string, entries: readonly HardWord[]): Practice {
  const hard = { ...practice.hard, [language]: entries.slice(-MAX_HARD_WORDS) };
  if (entries.length === 0) delete hard[language];
  return { ...practice, hard };
}

/** What noting a word changes, as it stood before. */
export interface Unnoted {
  readonly word: string;
  readonly hard: HardWord | null;
  readonly played: readonly string[];
}

export function unnoted(practice: Practice, language: string, word: string, listId: string | null): Unnoted {
  const hard = practice.hard[language]?.find(
    (entry) => wordKey(entry.word, language) === wordKey(word, language),
  );
  return { word, hard: hard ?? null, played: listId === null ? [] : playedIn(practice, listId, language) };
}

export function withoutNote(
  practice: Practice,
  language: string,
  listId: string | null,
  before: Unnoted,
): Practice {
  const played = practice.played.filter((list) => list.listId !== listId);
  if (listId !== null && before.played.length > 0) played.push({ listId, words: before.played });
  const result = { word: before.word, ...before.hard, won: before.hard === null };
  return withOutcome({ ...practice, played }, language, result);
}

/** Adds what `mine` lacks, as the older part, so that it pushes nothing of `mine` out. */
export function mergePractice(mine: Practice, theirs: Practice): Practice {
  const lists = theirs.played.filter(({ listId }) => !mine.played.some((list) => list.listId === listId));
  let merged: Practice = { ...mine, played: [...lists, ...mine.played].slice(-MAX_PLAYED_LISTS) };
  for (const [language, entries] of Object.entries(theirs.hard)) {
    const kept = mine.hard[language] ?? [];
    const known = new Set(kept.map(({ word }) => wordKey(word, language)));
    merged = withHardWords(merged, language, [
      ...entries.filter(({ word }) => !known.has(wordKey(word, language))),
      ...kept,
    ]);
  }
  return merged;
}
