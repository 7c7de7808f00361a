import type { WordList } from '../../../lists/wordList.ts';
import type { Message } from '../../../messages/message.ts';
import * as lists from '../../../saves/lists.ts';
import { showNews } from '../dialog.ts';
import { legacy, type Store } from '../legacyStore.ts';

export const saveOnce = (list: WordList): Message => lists.saveOnce(legacy.saves, list, legacy.say);

/** A notice would be hidden behind an open dialog. */
export function announce({ dispatch }: Store, news: Message): void {
  if (document.querySelector('dialog[open]')) showNews('button.lists', [news]);
  else dispatch({ type: 'notify', message: news, until: 'stage' });
}
