// Handing out a secret or a list, as a link or a file.
import type { Options } from '../game/options.ts';
import { makeLink } from '../links/address.ts';
import type { Shared } from '../links/invitation.ts';
import { makeCsv } from '../lists/csv.ts';
import { playableOf } from '../lists/playable.ts';
import { titleOf, update, type Action, type Effect, type Sharing } from '../lists/share.ts';
import type { WordList } from '../lists/wordList.ts';
import { causeOf, message, Problem, type Message } from '../messages/message.ts';
import { createStore, type Store } from '../platform/store.ts';
import { sceneOf } from '../play/state.ts';
import { keepSentList } from '../saves/results.ts';
import type { World } from './world.ts';

export function startShare(world: World): Store<Sharing, Action> {
  return createStore<Sharing, Action, Effect>({
    initial: null,
    update,
    failed: (error) => ({ type: 'failed', problem: causeOf(error) }),
    async perform(effect, dispatch) {
      if (effect.kind === 'copy') return dispatch({ type: 'copied', isCopied: await world.copy(effect.url) });
      if (effect.kind === 'selectLink') return world.focus('dialog.share input');
      if (effect.kind === 'reopen') {
        const { shared, about } = effect;
        return dispatch({ type: 'open', shared, about, link: makeLink(shared, world.site) });
      }
      const { name, options, entries, isSpoken } = effect.shared;
      if (effect.kind === 'download') {
        // A secret was typed, so it plays as it is.
        const words =
          name === null ? entries.map((entry) => ({ ...entry, literal: true as const })) : entries;
        return downloadList(world, {
          ...options,
          name: titleOf(effect.shared, world.say),
          isSpoken,
          entries: words,
        });
      }
      if (name !== null && !keepSent(world, effect.shared)) {
        dispatch({ type: 'failed', problem: message('dialog.share.notKept') });
      }
    },
  });
}

export function downloadList({ download }: World, list: Omit<WordList, 'id'>): void {
  download(`${list.name}.csv`, makeCsv(list.entries, list), 'text/csv');
}

/** Results come back without the words, and the list may have been edited by then. False if there is no room. */
export function keepSent({ saves }: World, { name, options, entries, isSpoken }: Shared): boolean {
  return keepSentList(saves, { name: name ?? '', options, entries, ...(isSpoken && { isSpoken }) });
}

/** The list as it is sent home. Throws a `Problem` if the rules can play none of it. */
export function homeworkOf({ game }: World, list: WordList, options: Options): Shared {
  const { name, isSpoken } = list;
  const entries = playableOf(list.entries, options);
  if (entries.length === 0) {
    throw new Problem(message('dialog.lists.unplayable', { rules: message(`rules.${options.rules}`) }));
  }
  const scene = sceneOf(game.state);
  return { options, cluesShown: true, name, entries, scene, task: 'both', ...(isSpoken && { isSpoken }) };
}

export function shareList(
  world: World,
  list: WordList,
  options: Options,
  more: readonly Message[] = [],
): void {
  const shared = homeworkOf(world, list, options);
  const count = shared.entries.length;
  const about = [message('dialog.share.about', { count, rules: message(`rules.${options.rules}`) })];
  if (count < list.entries.length) {
    about.push(message('dialog.leftOut', { count: list.entries.length - count }));
  }
  world.dialogs.share(shared, [...about, ...more]);
}
