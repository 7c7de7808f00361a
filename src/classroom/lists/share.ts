// Handing words out: as a link, or as a file.
import type { Entry } from '../../game/types.ts';
import { message, Problem, type Message } from '../../messages/message.ts';
import { makeLink, type Link, type Shared } from '../../modes/friend/link.ts';
import { LIST_SCENE } from '../../modes/teams/mode.ts';
import { playableEntries } from '../../modes/teams/playable.ts';
import { keepSentList } from '../results/saves.ts';
import type { World } from '../world.ts';
import { makeCsv } from './csv.ts';
import { optionsFor, USUAL_TASK, type WordList } from './wordList.ts';

export interface Assignment {
  readonly shared: Shared;
  readonly link: Link;
  /** Says how many words the rules can't play, if any. */
  readonly leftOut: readonly Message[];
}

/** The list as it is sent home, by link or on paper. Throws a `Problem` if its rules can play none of it. */
export function makeAssignment({ store, site }: World, list: WordList): Assignment {
  const { name, isSpoken, task = USUAL_TASK } = list;
  const options = optionsFor(list, store.state.options);
  const entries = playableEntries(list.entries, options);
  if (entries.length === 0) {
    throw new Problem(message('dialog.lists.unplayable', { rules: message(`rules.${options.rules}`) }));
  }
  const shared = { options, cluesShown: true, name, entries, scene: LIST_SCENE, task, isSpoken };
  const count = list.entries.length - entries.length;
  const leftOut = count > 0 ? [message('dialog.leftOut', { count })] : [];
  return { shared, link: makeLink(shared, site), leftOut };
}

/** Results come back without the words, and the list may have been edited by then. False if there is no room. */
export function keepSent(
  { saves }: World,
  { name, options, entries, isSpoken }: Shared,
  listId: string,
): boolean {
  return keepSentList(saves, { name: name ?? '', options, entries, ...(isSpoken && { isSpoken }) }, listId);
}

export function downloadList({ download }: World, list: Omit<WordList, 'id'>): void {
  download(`${list.name}.csv`, makeCsv(list.entries, list), 'text/csv');
}

/** For a browser that would not copy a secret's link by itself. */
export function handOutSecret(world: World, shared: Shared): void {
  const name = world.say(message('dialog.share.secret'));
  // A secret was typed, so it plays as it is.
  const entries = shared.entries.map((entry): Entry => ({ ...entry, literal: true }));
  world.handOut({
    title: 'dialog.share.secret',
    link: makeLink(shared, world.site),
    note: message('dialog.share.notEncrypted'),
    download: () => downloadList(world, { ...shared.options, name, entries }),
  });
}
