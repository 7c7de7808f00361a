// Asks the solver for each move, and makes it after a pause.
import type { Facts } from '../../game/view.ts';
import { dataIn } from '../../play/mode.ts';
import { currentView } from '../../play/session.ts';
import type { Store } from '../../play/store.ts';
import { challenge, COMPUTER } from './mode.ts';
import type { Thought } from './solver/knowledge.ts';

/** Long enough to read each move, in milliseconds. A long round speeds up. */
const pauseBefore = (guessCount: number): number => Math.max(120, 1500 - Math.max(0, guessCount - 8) * 120);

/** The solver is handed a view, never a game, so the computer can't cheat. */
export function connectComputer(
  store: Store,
  think: (view: Facts) => Promise<Thought>,
  wait: (milliseconds: number) => Promise<void>,
): void {
  const { dispatch } = store;
  const move = async (): Promise<void> => {
    const { session } = store.state;
    const view = currentView(session);
    const data = dataIn(session, COMPUTER);
    if (!data || data.thought || view.stage !== 1) return;
    const isStillWanted = (): boolean => store.state.session.game === session.game;
    const thought = await think(view);
    if (!isStillWanted()) return;
    dispatch({ type: 'thought', thought });
    await wait(pauseBefore(view.guessCount));
    if (isStillWanted()) dispatch({ type: 'submit', text: '' });
  };
  store.addMode(COMPUTER);
  store.on('computerGuesses', () => dispatch(challenge(store.state)));
  // Enter hurries a move that is ready, and asks again for one that never came.
  store.on('submit', move);
  store.on('start', move);
  store.on('reloaded', move);
}
