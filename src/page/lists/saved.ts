// The lists on this device. Each has a key of its own, so that two tabs never write over each other.
import * as v from 'valibot';
import type { Entry } from '../../game/index.ts';
import { ENTRY, OPTIONS } from '../../game/schemas.ts';
import { notify } from '../notices.ts';
import { attempt, load, save, type Format } from '../storage/shelf.ts';

export interface WordList {
  readonly id: string;
  readonly name: string;
  readonly language: string;
  readonly entries: readonly Entry[];
}

const PREFIX = 'hushword:list:';
const SCHEMA = v.object({
  id: v.string(),
  name: v.string(),
  language: OPTIONS.entries.language,
  entries: v.array(ENTRY),
});

const formatOf = (id: string): Format<WordList> => ({
  key: PREFIX + id,
  name: 'word list',
  version: 1,
  area: 'localStorage',
  schema: SCHEMA,
});

/** Sorts by age. */
export function newListId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** Newest first. */
export function savedLists(): WordList[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return ids
    .sort()
    .reverse()
    .flatMap((id) => load(formatOf(id)) ?? []);
}

/**
 * Saves a list that was `original` when its editing began, and gives what was saved, or null if nothing could be.
 * If another tab has changed it since, both versions are kept.
 */
export function saveList(list: WordList, original: WordList | null): WordList | null {
  const stored = load(formatOf(list.id));
  const isContested = stored !== null && JSON.stringify(stored) !== JSON.stringify(original);
  const kept = v.parse(
    SCHEMA,
    isContested ? { ...list, id: newListId(), name: `${list.name} (copy)` } : list,
  );
  if (!save(formatOf(kept.id), kept)) return null;
  if (isContested) notify(`Another tab changed this list, so yours was saved beside it as “${kept.name}”.`);
  return kept;
}

/** Gives the list as it last stood, for undoing. */
export function deleteList(list: WordList): WordList {
  const stored = load(formatOf(list.id));
  attempt(() => localStorage.removeItem(PREFIX + list.id));
  return stored ?? list;
}
