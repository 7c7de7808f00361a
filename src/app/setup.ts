import { causeOf } from '../messages/message.ts';
import { createStore, type Store } from '../platform/store.ts';
import { optionsOf, planOf, updateSetup } from '../play/setup.ts';
import type { Setup, SetupAction, SetupEffect } from '../play/setup.ts';
import { savedLists } from '../saves/lists.ts';
import { savedPractice } from '../saves/practice.ts';
import type { Dialogs, World } from './world.ts';

export type SetupStore = Store<Setup | null, SetupAction> & { readonly open: Dialogs['setup'] };

export function startSetup({ game, saves, say, random }: World): SetupStore {
  const store = createStore<Setup | null, SetupAction, SetupEffect>({
    initial: null,
    update: updateSetup,
    perform({ setup }) {
      const mode = planOf(setup, say, random);
      const teams = mode.match.players.map((name, index) => (setup.names[index] === null ? '' : name));
      game.dispatch({ type: 'configure', change: { teams } });
      game.dispatch({ type: 'startMatch', mode, options: optionsOf(setup) });
    },
    failed: (error) => ({ type: 'failed', problem: causeOf(error) }),
  });
  game.watch(
    ({ voices }, before) =>
      voices !== before.voices && store.dispatch({ type: 'change', change: { voices } }),
  );
  const open: Dialogs['setup'] = (list, options = game.state.session.game.options, cluesShown = true) => {
    const { voices, settings } = game.state;
    const [lists, practice] = [list ? [list] : [null, ...savedLists(saves)], savedPractice(saves)];
    store.dispatch({ type: 'open', lists, options, cluesShown, practice, voices, teams: settings.teams });
  };
  return Object.assign(store, { open });
}
