// What can be done with a list that came in a link, besides playing it alone.
import type { Shared } from '../links/invitation.ts';
import type { WordList } from '../lists/wordList.ts';
import { message } from '../messages/message.ts';
import { amongSaved, saveOnce } from '../saves/lists.ts';
import type { World } from './world.ts';

export function saveSharedList(world: World, shared: Shared): void {
  const news = saveOnce(world.saves, listOf(world, shared), world.say);
  world.game.dispatch({ type: 'notify', message: news, until: 'stage' });
}

/** If the list is saved here too, the words that were left last time come first. */
export function playInTeams(world: World, shared: Shared): void {
  const list = listOf(world, shared);
  const { id } = amongSaved(world.saves, list, world.say);
  world.dialogs.setup({ ...list, id }, shared.options, shared.cluesShown);
}

function listOf(
  { say, today }: World,
  { name, options: { language, rules }, isSpoken, entries }: Shared,
): WordList {
  const named = name || say(message('dialog.editor.usualName', { date: { day: today() } }));
  return { id: '', name: named, language, rules, ...(isSpoken && { isSpoken }), entries };
}
