import { newGame, view, type Game, type View } from '../game/index.ts';
import { sessionOf, type Session } from './session.ts';
import { defaultSettings, type Settings } from './settings.ts';
import { loadRound, saveRound } from './storage/round.ts';
import { loadSettings, saveSettings } from './storage/settings.ts';

export interface State {
  readonly session: Session;
  readonly view: View;
  readonly settings: Settings;
  /** The text in the field. It is never saved. */
  readonly draft: string;
  /** What the computer is thinking, or ''. */
  readonly thought: string;
}

type Listener = (state: State, before: State) => void;

/** The one place where state changes, is saved, and is handed to whatever shows it. */
export class Store {
  /** Whether this is the same address that the saved round was played at. */
  readonly isResumed: boolean;
  readonly #listeners: Listener[] = [];
  #state: State;

  constructor() {
    const settings = { ...defaultSettings(navigator.languages), ...loadSettings() };
    const saved = loadRound();
    const session = saved?.session ?? sessionOf(newGame(settings));
    this.isResumed = saved?.query === location.search;
    this.#state = { session, view: view(session.game), settings, draft: '', thought: '' };
  }

  get state(): State {
    return this.#state;
  }

  /** Calls the listener now, with the same state twice, and again after every change. */
  watch(listener: Listener): void {
    this.#listeners.push(listener);
    listener(this.#state, this.#state);
  }

  /** Like `watch`, but only for changes to the session or the settings: not for each keystroke. */
  watchPlay(listener: Listener): void {
    this.watch((state, before) => {
      if (state === before || state.session !== before.session || state.settings !== before.settings) {
        listener(state, before);
      }
    });
  }

  play(session: Session, draft: string = this.#state.draft): void {
    const isSameGame = session.game === this.#state.session.game;
    saveRound(session);
    const seen = isSameGame ? this.#state.view : view(session.game);
    // A thought stays until the next one replaces it, so that the board doesn't jump between moves.
    this.#change({
      session,
      view: seen,
      draft,
      thought: seen.stage === 1 && session.computer ? this.#state.thought : '',
    });
  }

  changeGame(change: (game: Game) => Game): void {
    this.play({ ...this.#state.session, game: change(this.#state.session.game) });
  }

  configure(change: Partial<Settings>): void {
    saveSettings(change);
    this.#change({ settings: { ...this.#state.settings, ...change } });
  }

  type(draft: string, thought: string = this.#state.thought): void {
    this.#change({ draft, thought });
  }

  #change(change: Partial<State>): void {
    const before = this.#state;
    const state = { ...before, ...change };
    this.#state = state;
    for (const listener of this.#listeners) listener(state, before);
  }
}
