// Picks a run's words, and records how each went.
import { message } from '../../messages/message.ts';
import { dataIn } from '../../play/mode.ts';
import { currentView, nextOptions } from '../../play/session.ts';
import type { Store } from '../../play/store.ts';
import { pickWord } from '../words/pick.ts';
import { NO_ROUNDS, withRunWord } from '../words/record.ts';
import {
  changeRecord,
  chosenWords,
  fetchDealable,
  hasJustEnded,
  loadRecord,
  saveUsed,
} from '../words/saves.ts';
import { countProgress, levelChoices, RUN, runSession } from './mode.ts';
import { scoreRun } from './score.ts';

export function connectRun(store: Store): void {
  const { saves, dispatch } = store;
  store.addMode(RUN);
  store.on('pick', () => pickNext(store));
  store.watch((state, before) => {
    const view = currentView(state.session);
    const data = dataIn(state.session, RUN);
    if (!data || view.stage !== 2) return;
    if (state.done !== before.done && state.done?.type === 'next' && state.session === before.session) {
      return pickNext(store);
    }
    if (hasJustEnded(state, before)) {
      const score = scoreRun(countProgress(state.session, data).words);
      changeRecord(saves, (record) => withRunWord(record, view, `${data.id} ${data.played}`, score));
    }
    if (!state.record && !state.isClosing) {
      const { played, won } = loadRecord(saves).tallies[view.rules] ?? NO_ROUNDS;
      dispatch({ type: 'showRecord', record: message('record.tally', { played, won }) });
    }
  });
}

async function pickNext(store: Store): Promise<void> {
  const { saves, dispatch } = store;
  const { session } = store.state;
  const options = nextOptions(session);
  const pool = await fetchDealable(options.language, store.clock.today());
  // The words may be slow to come, and by then the player may have moved on.
  if (store.state.session !== session) return;
  const request = { ...chosenWords(store.state.settings), level: levelChoices(store.state).level, options };
  const pick = pickWord(pool, request, loadRecord(saves).used[options.language] ?? [], store.random);
  if (!pick) return store.notify(message('pick.noWords'));
  saveUsed(saves, options.language, pick.used);
  if (dataIn(session, RUN) && !dataIn(session, RUN)?.isOver) return dispatch({ type: 'picked', pick });
  const best = loadRecord(saves).bestRuns?.[options.rules] ?? 0;
  const fresh = { id: saves.newId(), best, played: 0, won: 0, words: [] };
  dispatch({ type: 'begin', session: runSession(store.state, pick, fresh) });
}
