import type { Store } from '../platform/store.ts';
import type { Action } from '../play/actions.ts';
import type { Screen } from '../play/screen.ts';
import type { State } from '../play/state.ts';

/** The running game, as the page's listeners see it. */
export interface GameStore extends Store<State, Action> {
  readonly screen: Screen;
}
