// The lists on this device. Each has a key of its own, so that two tabs never write over each other.
import { WORD_LIST, type WordList } from '../play/saves/list.ts';
import { idsUnder, load, newId, remove, save, type Place } from './storage.ts';

const PREFIX = 'hushword:list:';
const placeOf = (id: string): Place<WordList> => ({
  area: 'localStorage',
  key: PREFIX + id,
  format: WORD_LIST,
});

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
  const stored = load(placeOf(list.id));
  const isContested = stored !== null && JSON.stringify(stored) !== JSON.stringify(original);
  const kept = isContested ? { ...list, id: newId(), name: copyName } : list;
  return save(placeOf(kept.id), kept) ? load(placeOf(kept.id)) : null;
}

/** Gives the list as it last stood, for undoing. */
export function deleteList(list: WordList): WordList {
  const stored = load(placeOf(list.id));
  remove(placeOf(list.id));
  return stored ?? list;
}
