// What Enter does on the page, and what follows a move by itself.
import { standings } from '../game/index.ts';
import { refusalOf } from '../game/stages.ts';
import { withGuesses, withMatchEnd, withPicks } from './onDemand.ts';
import { afterEnter } from './session.ts';
import type { Store } from './store.ts';

export function enter(store: Store, text: string): void {
  const { session, view } = store.state;
  if (session.computer?.seat !== 'guesses' || view.stage === 2) return commit(store, text);
  // While the computer guesses, the field holds its next guess once it has one.
  if (view.stage === 1) return text === '' ? undefined : commit(store, text);
  if (refusalOf(text, view) !== null) return commit(store, text);

  withGuesses(({ objection }) => {
    if (store.state.session !== session) return;
    const message = objection(text, view.language);
    if (message === null) commit(store, text);
    else store.changeGame((game) => ({ ...game, message }));
  });
}

/** A refused secret stays in the field, to be corrected. */
function commit(store: Store, text: string): void {
  const next = afterEnter(store.state.session, text);
  store.play(next, store.state.view.stage === 0 && next.game.secret === null ? text : '');
}

export function connectTurns(store: Store): void {
  store.watchPlay((state, before) => {
    const { session, view } = state;
    if (state !== before && session === before.session) return;
    const seat = session.computer?.seat;
    if (seat === 'guesses' && view.stage === 1) withGuesses(({ takeTurn }) => takeTurn(store));
    if (seat === 'picks' && view.stage === 2 && before.view.stage === 1) {
      withPicks(({ recordRound }) => recordRound(view));
    }
    if (session.match && standings(session.match).isOver) {
      withMatchEnd(({ openMatchEnd }) => openMatchEnd(store));
    }
  });
}
