// The lists on this device. Each has a key of its own, so that two tabs never write over each other.
import { WORD_LIST, type WordList } from '../play/saves/list.ts';
import { idsUnder, load, newId, remove, save, type Place } from './storage.ts';

const PREFIX = 'hushword:list:';
const placeOf = (id: string): Place<WordList> => ({
  area: 'localStorage',
  key: PREFIX + id,
  format: WORD_LIST,
});

let hasAskedToPersist = false;

export function savedList(id: string): WordList | null {
  return load(placeOf(id));
}

/** Newest first. */
export function savedLists(): WordList[] {
  return idsUnder(PREFIX)
    .sort()
    .reverse()
    .flatMap((id) => load(placeOf(id)) ?? []);
}

/**
 * Saves a list that was `original` when its editing began, and gives what was saved, or null if nothing could be.
 * If another tab has changed it since, both are kept, and this one is saved under `copyName`.
 */
export function saveList(list: WordList, original: WordList | null, copyName: string): WordList | null {
  // Without this, a browser may clear the lists when it is short of room or the page goes unused.
  if (!hasAskedToPersist) navigator.storage?.persist().catch(() => false);
  hasAskedToPersist = true;
  const stored = load(placeOf(list.id));
  const isContested = stored !== null && JSON.stringify(stored) !== JSON.stringify(original);
  const kept = isContested ? { ...list, id: newId(), name: copyName } : list;
  return save(placeOf(kept.id), kept) ? load(placeOf(kept.id)) : null;
}

/** Each as it last stood, for as long as the page is open. */
const deleted = new Set<WordList>();

export function deleteList(list: WordList): void {
  deleted.add(load(placeOf(list.id)) ?? list);
  remove(placeOf(list.id));
}

/** Leaves out any that a backup or another tab has brought back. */
export function deletedLists(): WordList[] {
  for (const list of deleted) {
    if (JSON.stringify(load(placeOf(list.id))) === JSON.stringify(list)) deleted.delete(list);
  }
  return [...deleted];
}

/** False if the device would not take it back. */
export function undoDelete(list: WordList, copyName: string): boolean {
  return saveList(list, null, copyName) !== null && deleted.delete(list);
}
