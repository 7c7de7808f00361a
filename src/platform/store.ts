// The loop: an action goes in, the state is updated and shown, and the effects are carried out.

export interface Store<State, Action> {
  readonly state: State;
  readonly dispatch: (action: Action) => void;
  /** Calls the listener now, with the same state twice, and again after every change. */
  watch(listener: (state: State, before: State) => void): void;
}

export interface Program<State, Action, Effect> {
  readonly initial: State;
  readonly update: (state: State, action: Action) => { state: State; effects: readonly Effect[] };
  /** Whatever comes of an effect goes back as an action. */
  readonly perform: (effect: Effect, dispatch: (action: Action) => void) => unknown;
  /** The action for an effect that threw, so that no failure is silent. */
  readonly failed: (error: unknown) => Action;
}

export function createStore<State, Action, Effect>(
  program: Program<State, Action, Effect>,
): Store<State, Action> {
  const listeners: ((state: State, before: State) => void)[] = [];
  const waiting: Action[] = [];
  let state = program.initial;

  async function perform(effect: Effect): Promise<void> {
    try {
      await program.perform(effect, dispatch);
    } catch (error) {
      dispatch(program.failed(error));
    }
  }

  /** An action that comes while another is being shown or carried out waits its turn. */
  function dispatch(action: Action): void {
    if (waiting.push(action) > 1) return;
    try {
      for (const next of waiting) {
        const before = state;
        const step = program.update(before, next);
        state = step.state;
        if (state !== before) for (const listener of listeners) listener(state, before);
        for (const effect of step.effects) void perform(effect);
      }
    } finally {
      waiting.length = 0;
    }
  }

  return {
    get state() {
      return state;
    },
    dispatch,
    watch(listener) {
      listeners.push(listener);
      listener(state, state);
    },
  };
}
