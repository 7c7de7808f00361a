// In the phrase game, Up and Down bring back earlier guesses.
import type { PastGuess } from '../../game/view.ts';
import { viewOf, type State } from '../../play/state.ts';
import { byId } from '../dom.ts';
import type { Store } from '../store.ts';

export function pastGuessesOf({ session }: State): readonly PastGuess[] {
  const view = viewOf(session);
  return view.stage === 1 && view.guesses === 'phrases' ? view.history : [];
}

export function connectRecall(store: Store): void {
  let stepsBack = 0;
  let unfinished = '';
  store.watch(({ session }, before) => {
    if (viewOf(session).guessCount !== viewOf(before.session).guessCount) stepsBack = 0;
  });

  byId('entry').addEventListener('keydown', (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const guesses = pastGuessesOf(store.state);
    if (!step || event.isComposing || guesses.length === 0 || byId<HTMLInputElement>('field').readOnly) {
      return;
    }
    event.preventDefault();
    if (stepsBack === 0) unfinished = store.state.draft;
    stepsBack = Math.min(guesses.length, Math.max(0, stepsBack + step));
    store.dispatch({
      type: 'type',
      text: guesses[guesses.length - stepsBack]?.letters.join('') ?? unfinished,
    });
  });
}
