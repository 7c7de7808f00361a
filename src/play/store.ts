// The loop: an action goes in, `update` gives the new state, and the listeners show and save it.
import { explain, NOT_LOADED, type Message } from '../messages/message.ts';
import type { Clock } from '../platform/clock.ts';
import type { Saves } from '../platform/saves.ts';
import type { Action, ActionType } from './actions.ts';
import type { Control, Mode, Screen } from './mode.ts';
import { screenOf } from './screen.ts';
import type { ModeData } from './session.ts';
import type { State } from './state.ts';
import { PLAIN, SWAP } from './twoPlayers.ts';
import { update } from './update.ts';

/** A folder that loads on demand. This much of it comes with the page. */
export interface Feature {
  /** Fetches the rest. */
  readonly load: () => Promise<{ start(store: Store): unknown }>;
  /** It is loaded before a save in one of these modes is read, or one of these actions is carried out. */
  readonly modes: readonly string[];
  readonly actions: readonly ActionType[];
  /** It is loaded as soon as its button shows, because Safari copies and shares only during a press. */
  readonly isUrgent?: true;
  /** What must happen during a press that comes before it has loaded. */
  readonly onEarlyPress?: () => void;
  /** Its buttons on screens that are not its own. */
  readonly controls?: (store: Store) => Control[];
  /** The action for a link's fragment, if the link is its own. */
  readonly readLink?: (fragment: string) => Action | null;
}

/** What the logic needs of the browser. A test hands in stand-ins. */
export interface Outside {
  readonly saves: Saves;
  readonly clock: Clock;
  readonly random: () => number;
}

type Listener = (state: State, before: State) => unknown;

export class Store {
  state: State;
  screen: Screen;
  readonly saves: Saves;
  readonly clock: Clock;
  readonly random: () => number;
  readonly features: readonly Feature[];

  readonly #modes = new Map<string, Mode>();
  readonly #starting = new Map<Feature, Promise<void>>();
  readonly #started = new Set<Feature>();
  readonly #controls: ((store: Store) => Control[])[];
  readonly #listeners = new Set<Listener>();
  readonly #queue: (Action | null)[] = [];

  constructor(state: State, outside: Outside, features: readonly Feature[]) {
    this.state = state;
    this.screen = screenOf(state, PLAIN);
    this.saves = outside.saves;
    this.clock = outside.clock;
    this.random = outside.random;
    this.features = features;
    this.#controls = features.flatMap(({ controls }) => controls ?? []);
    this.addMode(PLAIN);
    this.addMode(SWAP);
    this.refresh();
  }

  readonly dispatch = (action: Action): void => {
    const needed = this.features.filter(
      (each) => each.actions.includes(action.type) && !this.#started.has(each),
    );
    if (needed.length === 0) return this.#run(action);
    const hasButton = (): boolean => this.screen.controls.some((each) => each.action.type === action.type);
    const wasPressed = hasButton();
    if (wasPressed) for (const { onEarlyPress } of needed) onEarlyPress?.();
    // A press is forgotten if the player has left its button behind while the feature loaded.
    this.load(needed).then(() => (!wasPressed || hasButton()) && this.#run(action), this.report);
  };

  /** Shows the same state again, when something outside it has changed. */
  readonly refresh = (): void => this.#run(null);

  /** Tells the player what went wrong, so that no failure is silent. */
  readonly report = (error: unknown): void => this.notify(explain(error));

  notify(said: Message): void {
    this.dispatch({ type: 'notify', message: said, until: 'stage' });
  }

  /** Calls the listener now, with the same state twice, and again after every change. Gives what stops that. */
  watch(listener: Listener): () => void {
    this.#listeners.add(listener);
    this.#tell(listener, this.state);
    return () => this.#listeners.delete(listener);
  }

  /** Calls the listener each time that an action of this type has been carried out. */
  on<Type extends ActionType>(type: Type, listener: (action: Action<Type>) => unknown): void {
    this.#listeners.add(
      ({ done }, before) => done !== before.done && done?.type === type && listener(done as Action<Type>),
    );
  }

  addMode<Data extends ModeData>(mode: Mode<Data>): void {
    // `findMode` hands it only data of its own kind.
    this.#modes.set(mode.kind, mode as unknown as Mode);
  }

  addControls(controls: (store: Store) => Control[]): void {
    this.#controls.push(controls);
  }

  /** Throws if no feature that is loaded has that mode. */
  findMode({ kind }: ModeData): Mode {
    const mode = this.#modes.get(kind);
    if (!mode) throw new RangeError(`There is no mode "${kind}"`);
    return mode;
  }

  loadModes(kinds: readonly string[]): Promise<void> {
    return this.load(this.features.filter(({ modes }) => modes.some((kind) => kinds.includes(kind))));
  }

  /** Fetches and starts each feature once. One that failed is tried again at its next use. */
  async load(features: readonly Feature[]): Promise<void> {
    for (const feature of features) {
      if (!this.#starting.has(feature)) this.#starting.set(feature, this.#start(feature));
    }
    await Promise.all(features.flatMap((feature) => this.#starting.get(feature) ?? []));
  }

  async #start(feature: Feature): Promise<void> {
    try {
      await (await feature.load()).start(this);
    } catch (error) {
      this.#starting.delete(feature);
      throw error;
    }
    this.#started.add(feature);
    this.dispatch({ type: 'clearNotices', prefix: NOT_LOADED.id });
  }

  /** An action that a listener dispatches waits until every listener has heard of the one before. */
  #run(action: Action | null): void {
    if (this.#queue.push(action) > 1) return;
    try {
      for (const next of this.#queue) {
        const before = this.state;
        const mode = this.findMode(before.session.mode);
        if (next) this.state = update(before, { ...next, at: this.clock.elapsed() }, mode);
        this.screen = screenOf(this.state, this.findMode(this.state.session.mode));
        const added = this.#controls.flatMap((controls) => controls(this));
        this.screen = { ...this.screen, controls: [...this.screen.controls, ...added] };
        for (const listener of Array.from(this.#listeners)) this.#tell(listener, before);
      }
    } finally {
      this.#queue.length = 0;
    }
  }

  #tell(listener: Listener, before: State): void {
    const work = listener(this.state, before);
    if (work instanceof Promise) work.catch(this.report);
  }
}
