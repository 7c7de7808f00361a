// The lists on this device. Each has a key of its own, so that two tabs never write over each other.
import * as v from 'valibot';
import { characters, tidy } from '../../game/letters/text.ts';
import { ENTRY, OPTIONS } from '../../game/schemas.ts';
import { message, type Message } from '../../messages/message.ts';
import { TASKS } from '../../modes/teams/match.ts';
import { firstVersion, type SaveFormat } from '../../platform/format.ts';
import type { Place, Saves } from '../../platform/saves.ts';
import { listSignature, MAX_LIST_NAME_CHARACTERS, type WordList } from './wordList.ts';

/** Removes the direction marks that a formatted message puts around its parts. */
const unmarked = (name: string): string => name.replace(/[\u2066-\u2069]/g, '');

export const WORD_LIST: SaveFormat<WordList> = {
  version: 2,
  schema: v.object({
    id: v.string(),
    name: v.pipe(v.string(), v.transform(unmarked)),
    language: OPTIONS.entries.language,
    isLanguageGuessed: v.optional(v.literal(true)),
    rules: v.optional(OPTIONS.entries.rules),
    task: v.optional(v.picklist(TASKS)),
    isSpoken: v.optional(v.literal(true)),
    entries: v.array(ENTRY),
  }),
  // Version 2 added the task and the guessed language.
  migrations: { 1: (older) => older },
};

export const LIST_PREFIX = 'hushword:list:';

const listAt = (id: string): Place<WordList> => ({
  area: 'device',
  key: LIST_PREFIX + id,
  format: WORD_LIST,
});

/**
 * When a list was last played, sent or printed, as a new id: ids sort by time, so a list's own says when it was made.
 * It has its own key, so that using a list changes nothing that a backup or another tab compares.
 */
const usedAt = (id: string): Place<string> => ({
  area: 'device',
  key: `hushword:used:${id}`,
  format: firstVersion(v.string()),
});

export function noteUse(saves: Saves, id: string): void {
  if (id) saves.save(usedAt(id), saves.newId());
}

/** The list that was last made or used comes first. */
export function recentLists(saves: Saves): WordList[] {
  const uses = savedLists(saves).map((list) => ({ list, when: saves.load(usedAt(list.id)) ?? list.id }));
  return uses.sort((one, other) => (one.when < other.when ? 1 : -1)).map(({ list }) => list);
}

export function latestList(saves: Saves): WordList | null {
  return recentLists(saves)[0] ?? null;
}

export function savedList(saves: Saves, id: string): WordList | null {
  return saves.load(listAt(id));
}

/** Newest first. */
export function savedLists(saves: Saves): WordList[] {
  const ids = saves.idsUnder(LIST_PREFIX).sort().reverse();
  return ids.flatMap((id) => savedList(saves, id) ?? []);
}

/** False if the device would not take it. */
export function saveList(saves: Saves, list: WordList): boolean {
  return saves.save(listAt(list.id), v.parse(WORD_LIST.schema, list));
}

/** Reads the list afresh, so that another tab's changes are kept. False if it is gone, or could not be saved. */
export function changeList(saves: Saves, id: string, change: (list: WordList) => WordList): boolean {
  const list = savedList(saves, id);
  return list !== null && saveList(saves, change(list));
}

export function deleteList(saves: Saves, id: string): boolean {
  return saves.remove(listAt(id)) && saves.remove(usedAt(id));
}

const cut = (name: string, length: number): string =>
  characters(name).slice(0, Math.max(0, length)).join('').trim();

/** Within the limit on names, and with a number from the second on. */
function numberName(wanted: string, number: number): string {
  const ending = number === 1 ? '' : ` (${number})`;
  return cut(tidy(unmarked(wanted)), MAX_LIST_NAME_CHARACTERS - ending.length) + ending;
}

/** The wanted name, with a number if another list has it. */
export function freeName(saves: Saves, wanted: string, exceptId: string = ''): string {
  const taken = new Set(savedLists(saves).flatMap(({ id, name }) => (id === exceptId ? [] : name)));
  let number = 1;
  while (taken.has(numberName(wanted, number))) number++;
  return numberName(wanted, number);
}

/** The saved list with these words and this name, which may have been given a number. */
export function findSame(saves: Saves, list: WordList): WordList | undefined {
  return savedLists(saves).find(
    (other) =>
      [1, Number(/\((\d+)\)$/.exec(other.name)?.[1] ?? 1)].some(
        (number) => other.name === numberName(list.name, number),
      ) && listSignature(other) === listSignature(list),
  );
}

/** Saves all or none, each under a free name, and none twice. The first gets the newest id, so that they show in order. */
export function addLists(saves: Saves, lists: readonly WordList[]): WordList[] | null {
  const ids = lists.map(() => saves.newId()).sort();
  const kept: WordList[] = [];
  for (const list of lists) {
    const same = findSame(saves, list);
    const added = same ?? { ...list, id: ids.at(-1 - kept.length) ?? '', name: freeName(saves, list.name) };
    if (!same && !saveList(saves, added)) {
      for (const id of ids) deleteList(saves, id);
      return null;
    }
    kept.push(added);
  }
  return kept;
}

/** Saves a ready-made list once, however often it is asked to, and gives what came of it. */
export function saveOnce(saves: Saves, wanted: WordList): Message {
  const same = findSame(saves, wanted);
  if (same) return message('dialog.lists.savedBefore', { name: same.name });
  const [list] = addLists(saves, [wanted]) ?? [];
  return list ? message('dialog.lists.saved', { name: list.name }) : message('dialog.lists.notSaved');
}
