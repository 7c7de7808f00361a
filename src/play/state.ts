// All that one tab knows, as plain data, and the few plain ways to change it.
import type { Clue, Game } from '../game/game.ts';
import type { Message } from '../messages/message.ts';
import type { Thought } from '../solver/knowledge.ts';
import type { Action, ActionOf, Dialog, Effect, Notice } from './actions.ts';
import { freeSession, type Mode, type Saved, type Session } from './session.ts';
import type { Settings } from './settings.ts';

/** Asked before something is lost. */
export interface Question {
  readonly title: Message;
  readonly text: Message;
  readonly yes: Message;
  readonly action: Action;
}

/** An unfinished session on this device or, without an id, the end of this tab's last match. */
export interface Offer {
  readonly id: string | null;
  readonly where: Message;
}

export interface State {
  readonly session: Session;
  readonly settings: Settings;
  /** The language that the interface is in. It follows the setting once that language has been fetched. */
  readonly ui: string;
  /** The text in the field. It is never saved. */
  readonly draft: string;
  /** How many guesses back the Up key has gone, and the draft that it put aside. */
  readonly recalled: { readonly steps: number; readonly draft: string } | null;
  /** Until this time, Enter is part of the typing before it, and does not leave the reveal. */
  readonly heldUntil: number;
  /** Counts changes to the game, so that an answer that comes too late is known. */
  readonly turn: number;
  /** The computer's latest thought. It stays until the next, so that the board doesn't jump between moves. */
  readonly thought: (Thought & { readonly turn: number }) | null;
  /** The player's record, for the reveal. */
  readonly record: Message | null;
  /** How the last round went, for the screen after its reveal. */
  readonly lastResult: Message | null;
  /** The secret that a link was last made for, and the clue that is for that secret alone. */
  readonly linked: { readonly secret: string; readonly clue: Clue } | null;
  /** The languages that this device can speak. */
  readonly voices: readonly string[];
  /** The word is still to be heard, as the browser won't speak before a press. */
  readonly isAwaitingPress: boolean;
  /** `outdated`: a new version is stored too, and waits to be taken. */
  readonly offlineCopy: 'none' | ActionOf<'offlineCopy'>['copy'];
  readonly notices: readonly Notice[];
  readonly dialog: Dialog | null;
  readonly question: Question | null;
  readonly offer: Offer | null;
  /** How many of the player's hard words are due for review. */
  readonly due: number;
}

/** Why an action would end what is being played. */
export type Cause = `ask.cause.${'options' | 'address' | 'link' | 'match' | 'stop'}`;

export interface Step {
  readonly state: State;
  readonly effects: readonly Effect[];
  /** If there is anything to lose, `update` asks first. */
  readonly ends?: Cause;
}

/** What each of some actions does. */
export type Handlers<Own extends Mode = Mode> = {
  readonly [Type in Action['type']]?: (state: State, action: ActionOf<Type>, mode: Own) => Step;
};

export function initialState(settings: Settings, session: Session | null): State {
  const { rules, language, lives } = settings;
  return {
    session: session ?? freeSession({ rules, language, lives }),
    settings,
    ui: 'en',
    draft: '',
    recalled: null,
    heldUntil: 0,
    turn: 0,
    thought: null,
    record: null,
    lastResult: null,
    linked: null,
    voices: [],
    isAwaitingPress: false,
    offlineCopy: 'none',
    notices: [],
    dialog: null,
    question: null,
    offer: null,
    due: 0,
  };
}

export function sceneOf({ session, settings }: State): string {
  return session.scene ?? settings.scene;
}

export function step(state: State, ...effects: Effect[]): Step {
  return { state, effects };
}

export function ending(cause: Cause, next: Step): Step {
  return { ...next, ends: cause };
}

export function ask(state: State, question: Question): Step {
  return step({ ...state, question }, { kind: 'showDialogs' });
}

export function configure(state: State, change: Partial<Settings>): Step {
  return step({ ...state, settings: { ...state.settings, ...change } }, { kind: 'saveSettings', change });
}

export function resume(state: State, { id, session }: Saved): Step {
  return step({ ...withSession(state, session), offer: null }, { kind: 'takeOver', id });
}

export function withGame(state: State, game: Game): State {
  return game === state.session.game ? state : { ...state, session: { ...state.session, game } };
}

export function withMessage(state: State, message: Message): State {
  return withGame(state, { ...state.session.game, message });
}

export function withMode<Own extends Mode>(state: State, mode: Own): State {
  return { ...state, session: { ...state.session, mode } };
}

export function withSession(state: State, session: Session): State {
  return { ...state, session, draft: '' };
}
