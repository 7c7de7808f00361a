import { causeOf, message, Problem } from '../messages/message.ts';
import { createStore, type Store } from '../platform/store.ts';
import type { MatchPlan } from '../play/actions.ts';
import { endedMatchOf } from '../play/modes/matchMode.ts';
import { optionsIn } from '../play/modes/matchRounds.ts';
import { eachOf, listOf, planOf, type Order, type Source } from '../play/order.ts';
import { rematchOf } from '../play/rematch.ts';
import { orderOf, updateSetup } from '../play/setup.ts';
import type { Setup, SetupAction, SetupEffect } from '../play/setup.ts';
import { savedList, savedLists } from '../saves/lists.ts';
import { savedPractice } from '../saves/practice.ts';
import { dealFor, poolFor } from './computerWords.ts';
import type { Dialogs, World } from './world.ts';

export type SetupStore = Store<Setup | null, SetupAction> & { readonly open: Dialogs['setup'] };

export function startSetup(world: World): SetupStore {
  const { game, saves, say } = world;
  const store: Store<Setup | null, SetupAction> = createStore<Setup | null, SetupAction, SetupEffect>({
    initial: null,
    update: updateSetup,
    async perform({ kind, setup }, dispatch) {
      if (kind === 'fetchCategories') {
        const pool = await poolFor(setup.options.language);
        return dispatch({ type: 'fetched', categories: [...new Set(pool.map(({ category }) => category))] });
      }
      const { match } = await start(world, orderOf(setup, say), () => store.state !== null);
      const teams = match.players.map((name, index) => (setup.names[index] === null ? '' : name));
      const scene = listOf(setup.source) && { listScene: setup.scene };
      game.dispatch({ type: 'configure', change: { teams, ...scene } });
    },
    failed: (error) => ({ type: 'failed', problem: causeOf(error) }),
  });
  game.watch(
    ({ voices }, before) =>
      voices !== before.voices && store.dispatch({ type: 'change', change: { voices } }),
  );
  const open: Dialogs['setup'] = (list, options = game.state.session.game.options, cluesShown = true) => {
    const { voices, settings } = game.state;
    const sources: Source[] = list ? [list] : ['builtIn', 'players', ...savedLists(saves)];
    const practice = savedPractice(saves);
    store.dispatch({ type: 'open', sources, options, cluesShown, practice, voices, settings });
  };
  return Object.assign(store, { open });
}

export async function rematch(world: World): Promise<void> {
  const { game, saves } = world;
  const { session } = game.state;
  const mode = endedMatchOf(session);
  if (!mode) return;
  const saved = mode.listId ? savedList(saves, mode.listId) : null;
  const order = rematchOf(mode, optionsIn(session), saved, savedPractice(saves));
  await start(world, order);
}

/** The built-in words may be slow to come, and by then the player may have moved on. */
async function start(
  { game, saves, random }: World,
  order: Order,
  isWanted: () => boolean = () => true,
): Promise<MatchPlan> {
  const { session } = game.state;
  const count = eachOf(order) * order.names.length;
  const dealt = order.source === 'builtIn' ? await dealFor(saves, order, count, random) : null;
  if (dealt?.entries.length === 0) throw new Problem(message('pick.noWords'));
  const mode = planOf(order, dealt?.entries ?? [], random);
  if (game.state.session !== session || !isWanted()) return mode;
  game.dispatch({ type: 'startMatch', mode, options: order.options });
  if (dealt?.widened) game.dispatch({ type: 'notify', message: dealt.widened, until: 'stage' });
  return mode;
}
