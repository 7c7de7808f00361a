// Carries out what the teacher's Results asks for.
import { intakeOf, type Arrival } from '../homework/intake.ts';
import { idOf } from '../homework/matching.ts';
import {
  CLOSED,
  titleOf,
  update,
  type Action,
  type Effect,
  type OpenTable,
  type State,
} from '../homework/results.ts';
import { resultsCsv } from '../homework/resultsCsv.ts';
import { makeHomework } from '../links/homework.ts';
import { causeOf, message } from '../messages/message.ts';
import { createStore, type Store } from '../platform/store.ts';
import { noteResults } from '../saves/classWords.ts';
import { addFragments, openResultStore } from '../saves/resultBundles.ts';
import { deleteResults, loadResults, restoreResults, sortedResults } from '../saves/results.ts';
import { playHardWords, saveHardWords, type HardWords } from './hardWords.ts';
import type { World } from './world.ts';

/** Another tab may save hundreds of things in one go. */
const SETTLE_MILLISECONDS = 100;

export function startResults(world: World): Store<State, Action> {
  const store = createStore<State, Action, Effect>({
    initial: CLOSED,
    update,
    perform: (effect, dispatch) => perform(effect, dispatch, world),
    failed: (error) => ({ type: 'said', news: causeOf(error) }),
  });
  let settling: ReturnType<typeof setTimeout> | undefined;
  for (const prefix of ['hushword:result', 'hushword:sent:', 'hushword:list:']) {
    world.saves.onChange(prefix, (_, isOwn) => {
      if (isOwn || !store.state.isOpen) return;
      clearTimeout(settling);
      settling = setTimeout(() => store.dispatch({ type: 'changed' }), SETTLE_MILLISECONDS);
    });
  }
  return store;
}

function perform(effect: Effect, dispatch: (action: Action) => void, world: World): void {
  const { saves, say } = world;
  const { lives } = world.game.state.settings;
  switch (effect.kind) {
    case 'load': {
      const contents = loadResults(saves, lives, effect.tableId);
      noteResults(saves, [], contents.tables, world.today());
      return dispatch({ type: 'loaded', contents });
    }
    case 'takeIn': {
      const results = effect.found.filter((each) => typeof each !== 'string');
      const savings = addFragments(saves, results.map(makeHomework));
      const arrivals: Arrival[] = [
        ...results.map((result, index) => ({ result, saving: savings[index] ?? 'failed' })),
        ...effect.found.filter((each) => typeof each === 'string'),
      ];
      const sorted = sortedResults(saves, lives);
      const added = results.filter((_, index) => savings[index] === 'added');
      noteResults(saves, added, sorted.tables, world.today());
      const intake = intakeOf(arrivals, sorted);
      return dispatch({ type: 'takenIn', intake, wasPasted: effect.wasPasted });
    }
    case 'delete':
      return dispatch({ type: 'deleted', ...deleteResults(saves, effect.pileIds, effect.list) });
    case 'restore': {
      const { key, removed } = effect;
      const tableId = removed.list && idOf(removed.list);
      return dispatch({ type: 'restored', key, removed, tableId, isBack: restoreResults(saves, removed) });
    }
    case 'sendAll': {
      const fragments = openResultStore(saves).read(effect.table.pileIds);
      return world.dialogs.sendAll({ name: effect.table.list.name, fragments, offersTable: false });
    }
    case 'export': {
      const name = say(message('dialog.results.fileName', { name: titleOf(effect.table.list) }));
      return world.download(`${name}.csv`, resultsCsv(effect.table.tally, say), 'text/csv');
    }
    case 'playHard':
      return playHardWords(world, hardWordsOf(effect.table), { isClass: true });
    case 'saveHard':
      return dispatch({ type: 'said', news: saveHardWords(world, hardWordsOf(effect.table)) });
    case 'focus':
      return world.focus(`#results-${effect.on}`);
  }
}

export function hardWordsOf({ list: { name, options, isSpoken }, tally }: OpenTable): HardWords {
  const entries = tally.columns.filter(({ hard }) => hard > 0).map(({ entry }) => entry);
  return { name: name || null, options, entries, isSpoken };
}
