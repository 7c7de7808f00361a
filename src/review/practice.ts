// What a device remembers between matches: which words have had their turn, and which were hard.
import type { Entry } from '../game/game.ts';
import { wordKey } from '../game/letters.ts';
import { mergeCards } from './cards.ts';
import type { Card } from './schedule.ts';

/** Past each limit, the oldest goes. */
export const MAX_PLAYED_LISTS = 50;
export const MAX_PLAYED_WORDS = 1000;
export const MAX_WAITING_PILES = 50;

/** Everything is in order of age, oldest first. */
export interface Practice {
  readonly played: readonly { readonly listId: string; readonly words: readonly string[] }[];
  readonly cards: readonly Card[];
  /** The piles of pupils' results that came before their list, so that their words are not yet known. */
  readonly waiting: readonly string[];
}

export const NO_PRACTICE: Practice = { played: [], cards: [], waiting: [] };

/** As `wordKey` gives them. */
export function playedIn({ played }: Practice, id: string | null, language: string): readonly string[] {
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

/** Adds what `mine` lacks, as the older part, so that it pushes nothing of `mine` out. */
export function mergePractice(mine: Practice, theirs: Practice): Practice {
  const lists = theirs.played.filter(({ listId }) => !mine.played.some((list) => list.listId === listId));
  return {
    played: [...lists, ...mine.played].slice(-MAX_PLAYED_LISTS),
    cards: mergeCards(mine.cards, theirs.cards),
    waiting: [...theirs.waiting.filter((id) => !mine.waiting.includes(id)), ...mine.waiting].slice(
      -MAX_WAITING_PILES,
    ),
  };
}
