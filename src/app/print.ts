// Printing a list as a worksheet.
import type { Options } from '../game/options.ts';
import { update, type Action, type Effect, type Printing } from '../homework/print.ts';
import { makeLink } from '../links/address.ts';
import type { WordList } from '../lists/wordList.ts';
import { causeOf, message } from '../messages/message.ts';
import { createStore, type Store } from '../platform/store.ts';
import { homeworkOf, keepSent } from './share.ts';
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
  const shared = homeworkOf(world, list, options);
  const leftOut = list.entries.length - shared.entries.length;
  return { type: 'open', shared, link: makeLink(shared, world.site), hasSite: world.site !== null, leftOut };
}
