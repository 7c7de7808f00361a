// What can be done with a list that came in a link, besides playing it alone.
import type { Shared } from '../../../links/invitation.ts';
import type { WordList } from '../../../play/saves/list.ts';
import type { Store } from '../../store.ts';
import { openMatchSetup } from '../matchSetup.ts';
import { usualName } from './saveDraft.ts';
import { amongSaved, saveOnce, announce } from './saveOnce.ts';

function listOf({ name, options: { language, rules }, isSpoken, entries }: Shared): WordList {
  return { id: '', name: name || usualName(), language, rules, ...(isSpoken && { isSpoken }), entries };
}

export function saveSharedList(store: Store, shared: Shared): void {
  announce(store, saveOnce(listOf(shared)));
}

/** If the list is saved here too, the words that were left last time come first. */
export function playSharedInTeams(store: Store, shared: Shared): void {
  const list = listOf(shared);
  openMatchSetup(store, { ...list, id: amongSaved(list).id }, shared.options, shared.cluesShown);
}
