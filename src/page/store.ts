// The loop: an action goes in, the state is updated and shown, and the effects are carried out.
import { causeOf } from '../messages/message.ts';
import type { Action, Effect } from '../play/actions.ts';
import type { State } from '../play/state.ts';
import { update } from '../play/update.ts';

type Listener = (state: State, before: State) => void;
type Perform = (effect: Effect, store: Store) => Promise<void>;

export class Store {
  readonly #listeners: Listener[] = [];
  readonly #perform: Perform;
  #state: State;

  constructor(state: State, { perform }: { perform: Perform }) {
    this.#state = state;
    this.#perform = perform;
  }

  get state(): State {
    return this.#state;
  }

  readonly dispatch = (action: Action): void => {
    const before = this.#state;
    const { state, effects } = update(before, action);
    this.#state = state;
    if (state !== before) for (const listener of this.#listeners) listener(this.#state, before);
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
