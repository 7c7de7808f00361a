// The loop: an action goes in, the state is updated and shown, and the effects are carried out.
import { causeOf } from '../messages/message.ts';
import type { Dispatch, Effect } from '../play/actions.ts';
import { screenOf, type Screen } from '../play/screen.ts';
import type { State } from '../play/state.ts';
import { update } from '../play/update.ts';

type Listener = (state: State, before: State) => void;
type Perform = (effect: Effect, store: Store) => Promise<void>;

export class Store {
  readonly #listeners: Listener[] = [];
  readonly #perform: Perform;
  #state: State;
  #screen: Screen;

  constructor(state: State, perform: Perform) {
    this.#state = state;
    this.#screen = screenOf(state);
    this.#perform = perform;
  }

  get state(): State {
    return this.#state;
  }

  get screen(): Screen {
    return this.#screen;
  }

  readonly dispatch: Dispatch = (action) => {
    const before = this.#state;
    const { state, effects } = update(before, { ...action, at: performance.now() });
    if (state !== before) {
      [this.#state, this.#screen] = [state, screenOf(state)];
      for (const listener of this.#listeners) listener(this.#state, before);
    }
    for (const effect of effects) this.inBackground(this.#perform(effect, this));
  };

  /** Calls the listener now, with the same state twice, and again after every change. */
  watch(listener: Listener): void {
    this.#listeners.push(listener);
    listener(this.#state, this.#state);
  }

  /** Lets work finish in the background, and tells the player if it fails. */
  inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) =>
      this.dispatch({ type: 'notify', message: causeOf(error), until: 'stage' }),
    );
  }
}
