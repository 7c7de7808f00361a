// Printing a list as a worksheet.
import type { Options } from '../game/options.ts';
import { update, type Action, type Effect, type Printing } from '../homework/print.ts';
import { makeLink } from '../links/address.ts';
import type { Shared } from '../links/invitation.ts';
import { playableOf } from '../lists/playable.ts';
import type { WordList } from '../lists/wordList.ts';
import { causeOf, message, Problem } from '../messages/message.ts';
import { createStore, type Store } from '../platform/store.ts';
import { sceneOf } from '../play/state.ts';
import { keepSentList } from '../saves/results.ts';
import type { World } from './world.ts';

export function startPrint(world: World): Store<Printing, Action> {
  const store = createStore<Printing, Action, Effect>({
    initial: null,
    update,
    failed: (error) => ({ type: 'failed', problem: causeOf(error) }),
    perform(effect, dispatch) {
      if (effect.kind === 'print') world.print();
      else if (effect.kind === 'tell') world.dialogs.library(effect.news);
      else if (!keepSent(world, effect.shared)) {
        dispatch({ type: 'failed', problem: message('dialog.share.notKept') });
      }
    },
  });
  // A sheet must not outlast an edit to its list.
  world.saves.onChange('hushword:list:', () => store.dispatch({ type: 'close' }));
  return store;
}

/** Throws a `Problem` if the rules can play none of it. */
export function printing(world: World, list: WordList, options: Options): Action {
  const { name, isSpoken } = list;
  const entries = playableOf(list.entries, options);
  if (entries.length === 0) {
    throw new Problem(message('dialog.lists.unplayable', { rules: message(`rules.${options.rules}`) }));
  }
  const shared: Shared = {
    options,
    cluesShown: true,
    name,
    entries,
    scene: sceneOf(world.game.state),
    task: 'both',
    ...(isSpoken && { isSpoken }),
  };
  const leftOut = list.entries.length - shared.entries.length;
  return { type: 'open', shared, link: makeLink(shared, world.site), hasSite: world.site !== null, leftOut };
}

function keepSent({ saves }: World, { name, options, entries, isSpoken }: Shared): boolean {
  return keepSentList(saves, { name: name ?? '', options, entries, ...(isSpoken && { isSpoken }) });
}
