// From a draft to one saved list, or one for each of its units.
import type { Entry } from '../../../game/game.ts';
import { isLongerThan, tidy } from '../../../game/text.ts';
import { MAX_ENTRIES } from '../../../lists/limits.ts';
import { playableOf } from '../../../lists/playable.ts';
import { message, type Message } from '../../../messages/message.ts';
import { MAX_LIST_NAME_CHARACTERS, type WordList } from '../../../lists/wordList.ts';
import { saveList } from '../../../saves/lists.ts';
import { newId } from '../../../platform/ids.ts';
import { text } from '../../../platform/say.ts';
import { legacy, type Store } from '../legacyStore.ts';
import type { Draft } from './draft.ts';

export function today(): string {
  return new Date().toLocaleDateString(document.documentElement.lang, { day: 'numeric', month: 'long' });
}

export function usualName(): string {
  return text('dialog.editor.usualName', { date: today() });
}

export function objectionTo(
  { name, options }: Draft,
  entries: readonly Entry[],
  mustPlay: boolean,
): Message | null {
  if (entries.length === 0) return message('dialog.editor.noWords');
  if (entries.length > MAX_ENTRIES) return message('dialog.editor.tooMany', { limit: MAX_ENTRIES });
  if (isLongerThan(tidy(name), MAX_LIST_NAME_CHARACTERS)) {
    return message('dialog.editor.nameTooLong', { limit: MAX_LIST_NAME_CHARACTERS });
  }
  return mustPlay && playableOf(entries, options).length === 0 ? message('dialog.editor.unplayable') : null;
}

/** The list, and whether the device took it. */
export function saveDraft({ dispatch }: Store, draft: Draft, entries: readonly Entry[]): [WordList, boolean] {
  const { language, rules } = draft.options;
  const list: WordList = {
    id: draft.saved?.id ?? newId(),
    name: tidy(draft.name) || usualName(),
    language,
    rules,
    ...(draft.isSpoken && { isSpoken: true }),
    entries,
  };
  const kept = saveList(legacy.saves, list, draft.saved, text('dialog.editor.copyName', { name: list.name }));
  if (kept && kept.id !== list.id) {
    dispatch({ type: 'notify', message: message('dialog.editor.contested', { name: kept.name }) });
  }
  draft.saved = kept ?? draft.saved;
  return [kept ?? list, kept !== null];
}

/** The first gets the newest id, so that the library shows them in order. */
export function saveGroups(
  { name, options: { language, rules }, isSpoken }: Draft,
  groups: ReadonlyMap<string, readonly Entry[]>,
): boolean {
  const ids = [...groups].map(newId).sort().reverse();
  return [...groups].every(([group, entries], index) => {
    const named = tidy(name) === '' ? group : text('dialog.editor.groupName', { name: tidy(name), group });
    const list = { id: ids[index] ?? newId(), name: named, language, rules, entries };
    return saveList(legacy.saves, { ...list, ...(isSpoken && { isSpoken }) }, null, named) !== null;
  });
}
