// Saving a ready-made list in one click, however often it is clicked.
import { characters } from '../../../game/text.ts';
import { message, type Message } from '../../../messages/message.ts';
import { contentsOf, type WordList } from '../../../play/saves/list.ts';
import { savedLists, saveList } from '../../../platform/savedLists.ts';
import { newId } from '../../../platform/storage.ts';
import { text } from '../../say.ts';
import type { Store } from '../../store.ts';
import { showNews } from '../dialog.ts';
import { MAX_LIST_NAME_CHARACTERS } from './saveDraft.ts';

/** The room that a number needs at the end of a name. */
const NUMBER_CHARACTERS = 6;

/** The saved list that is this one, or else this one without an id, under a name that is free. */
export function amongSaved(list: WordList): WordList {
  const saved = savedLists();
  const cut = (length: number): string => characters(list.name).slice(0, length).join('');
  for (let number = 1; ; number++) {
    const name =
      number === 1
        ? cut(MAX_LIST_NAME_CHARACTERS)
        : text('dialog.lists.numbered', { name: cut(MAX_LIST_NAME_CHARACTERS - NUMBER_CHARACTERS), number });
    const namesakes = saved.filter((other) => other.name === name);
    if (namesakes.length === 0) return { ...list, id: '', name };
    const same = namesakes.find((other) => contentsOf(other) === contentsOf(list));
    if (same) return same;
  }
}

/** Gives what came of it. */
export function saveOnce(wanted: WordList): Message {
  const list = amongSaved(wanted);
  const { name } = list;
  if (list.id) return message('dialog.lists.savedBefore', { name });
  return saveList({ ...list, id: newId() }, null, name)
    ? message('dialog.lists.saved', { name })
    : message('dialog.lists.notSaved');
}

/** A notice would be hidden behind an open dialog. */
export function announce({ dispatch }: Store, news: Message): void {
  if (document.querySelector('dialog[open]')) showNews('button.lists', [news]);
  else dispatch({ type: 'notify', message: news, until: 'stage' });
}
