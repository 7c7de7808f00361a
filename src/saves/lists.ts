// The lists on this device. Each has a key of its own, so that two tabs never write over each other.
import * as v from 'valibot';
import { ENTRY, OPTIONS } from '../game/schemas.ts';
import { characters } from '../game/text.ts';
import { contentsOf, MAX_LIST_NAME_CHARACTERS, type WordList } from '../lists/wordList.ts';
import { message, type Message, type Say } from '../messages/message.ts';
import type { SaveFormat } from './envelope.ts';
import type { Place, Saves } from './storage.ts';

/** A name that was made from a message has these around its parts. */
const unmarked = (name: string): string => name.replace(/[\u2066-\u2069]/g, '');

export const WORD_LIST: SaveFormat<WordList> = {
  version: 1,
  schema: v.object({
    id: v.string(),
    name: v.pipe(v.string(), v.transform(unmarked)),
    language: OPTIONS.entries.language,
    rules: v.optional(OPTIONS.entries.rules),
    isSpoken: v.optional(v.literal(true)),
    entries: v.array(ENTRY),
  }),
  migrations: {},
};

export const LIST_PREFIX = 'hushword:list:';

/** The room that a number needs at the end of a name. */
const NUMBER_CHARACTERS = 6;

const placeOf = (id: string): Place<WordList> => ({
  area: 'device',
  key: LIST_PREFIX + id,
  format: WORD_LIST,
});

/**
 * When a list was last edited, played or shared, as a new id: ids sort by time, so a list's own says when it was made.
 * It has its own key, so that using a list changes nothing that a backup or another tab compares.
 */
const usedPlaceOf = (id: string): Place<string> => ({
  area: 'device',
  key: `hushword:used:${id}`,
  format: { version: 1, schema: v.string(), migrations: {} },
});

export function lastUsed(saves: Saves, id: string): string {
  return saves.load(usedPlaceOf(id)) ?? id;
}

export function noteUse(saves: Saves, id: string, when: string = saves.newId()): void {
  saves.save(usedPlaceOf(id), when);
}

export function latestList(saves: Saves): WordList | null {
  const uses = saves.idsUnder(LIST_PREFIX).map((id) => ({ id, when: lastUsed(saves, id) }));
  const [latest] = uses.sort((one, other) => (one.when < other.when ? 1 : -1));
  return latest ? savedList(saves, latest.id) : null;
}

export function savedList(saves: Saves, id: string): WordList | null {
  return saves.load(placeOf(id));
}

/** Newest first. */
export function savedLists(saves: Saves): WordList[] {
  const ids = saves.idsUnder(LIST_PREFIX).sort().reverse();
  return ids.flatMap((id) => savedList(saves, id) ?? []);
}

/**
 * Saves a list that was `original` when its editing began, and gives what was saved, or null if nothing could be.
 * If another tab has changed it since, both are kept, and this one is saved under `copyName`.
 */
export function saveList(
  saves: Saves,
  list: WordList,
  original: WordList | null,
  copyName: string,
): WordList | null {
  const stored = savedList(saves, list.id);
  const isContested = stored !== null && JSON.stringify(stored) !== JSON.stringify(original);
  const kept = v.parse(WORD_LIST.schema, isContested ? { ...list, id: saves.newId(), name: copyName } : list);
  return saves.save(placeOf(kept.id), kept) ? kept : null;
}

export function deleteList(saves: Saves, id: string): boolean {
  return saves.remove(placeOf(id)) && saves.remove(usedPlaceOf(id));
}

/** The saved list that is this one, or else this one without an id, under a name that is free. */
export function amongSaved(saves: Saves, list: WordList, say: Say): WordList {
  const saved = savedLists(saves);
  const cut = (length: number): string => characters(list.name).slice(0, length).join('');
  const shorter = cut(MAX_LIST_NAME_CHARACTERS - NUMBER_CHARACTERS);
  for (let number = 1; ; number++) {
    const name =
      number === 1
        ? cut(MAX_LIST_NAME_CHARACTERS)
        : unmarked(say(message('dialog.lists.numbered', { name: shorter, number })));
    const namesakes = saved.filter((other) => other.name === name);
    if (namesakes.length === 0) return { ...list, id: '', name };
    const same = namesakes.find((other) => contentsOf(other) === contentsOf(list));
    if (same) return same;
  }
}

/** Saves all or none, and none twice. The first gets the newest id, so that the library shows them in order. */
export function saveAll(saves: Saves, lists: readonly WordList[], say: Say): boolean {
  const ids = lists.map(() => saves.newId()).sort();
  const isSaved = lists.every((wanted, index) => {
    const list = amongSaved(saves, wanted, say);
    return list.id !== '' || saveList(saves, { ...list, id: ids.at(-1 - index) ?? '' }, null, list.name);
  });
  if (!isSaved) for (const id of ids) deleteList(saves, id);
  return isSaved;
}

/** Saves a ready-made list once, however often it is asked to, and gives what came of it. */
export function saveOnce(saves: Saves, wanted: WordList, say: Say): Message {
  const list = amongSaved(saves, wanted, say);
  const { name } = list;
  if (list.id) return message('dialog.lists.savedBefore', { name });
  return saveList(saves, { ...list, id: saves.newId() }, null, name)
    ? message('dialog.lists.saved', { name })
    : message('dialog.lists.notSaved');
}
