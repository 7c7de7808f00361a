// All that one tab knows, as plain data, and the few plain ways to change it.
import type { Clue, Game } from '../game/game.ts';
import type { Options, SceneName } from '../game/options.ts';
import { newGame } from '../game/stages.ts';
import { view, type View } from '../game/view.ts';
import type { Message } from '../messages/message.ts';
import type { Thought } from '../solver/knowledge.ts';
import type { Action, Effect } from './actions.ts';
import type { Mode } from './modes/index.ts';
import type { Settings } from './settings.ts';

/** What is being played. It is saved after every change. */
export interface Session {
  readonly game: Game;
  readonly mode: Mode;
  /** Names the link that it came from, so that opening that link again comes back here. */
  readonly link: string | null;
  /** Lives that were chosen in mid-round. */
  readonly nextLives?: number;
  /** The scene that its link asked for. */
  readonly scene?: SceneName;
  /** The match whose end was last closed, to be opened again. */
  readonly ended?: Pick<Session, 'game' | 'mode' | 'link'>;
}

/** Something outside the round. It blocks nothing. */
export interface Notice {
  readonly message: Message;
  /** A `stage` notice goes when the stage changes, or the next one like it comes. */
  readonly until: 'stage' | 'dismissed';
}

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
  /** Counts changes to the game, so that an answer that comes too late is known. */
  readonly turn: number;
  /** The computer's latest thought. It stays until the next, so that the board doesn't jump between moves. */
  readonly thought: (Thought & { readonly turn: number }) | null;
  /** How often Enter has hurried the computer since it was last left alone. */
  readonly hurries: number;
  /** The player's record, for the reveal. */
  readonly record: Message | null;
  /** How the last round went, for the screen after its reveal. */
  readonly lastResult: Message | null;
  /** The secret that a link was last made for, and the clue that is for that secret alone. */
  readonly linked: { readonly secret: string; readonly clue: Clue } | null;
  /** The languages that this device can speak. */
  readonly voices: readonly string[];
  readonly notices: readonly Notice[];
  readonly question: Question | null;
  readonly offer: Offer | null;
}

export interface Step {
  readonly state: State;
  readonly effects: readonly Effect[];
}

export function initialState(settings: Settings, session: Session | null): State {
  const { rules, language, lives } = settings;
  return {
    session: session ?? freeSession({ rules, language, lives }),
    settings,
    ui: 'en',
    draft: '',
    turn: 0,
    thought: null,
    hurries: 0,
    record: null,
    lastResult: null,
    linked: null,
    voices: [],
    notices: [],
    question: null,
    offer: null,
  };
}

/** Two players in stage 0: where the game starts, and where every other way to play comes back to. */
export function freeSession(options: Options): Session {
  return { game: newGame(options), mode: { kind: 'twoPlayers' }, link: null };
}

export function nextOptionsOf({ game: { options }, nextLives }: Session): Options {
  return { ...options, lives: nextLives ?? options.lives };
}

export function sceneOf({ session, settings }: State): SceneName {
  return session.scene ?? settings.scene;
}

const views = new WeakMap<Game, View>();

/** The same game gives the same view object, which is how the canvas knows that nothing has changed. */
export function viewOf({ game }: Session): View {
  const seen = views.get(game) ?? view(game);
  views.set(game, seen);
  return seen;
}

export function step(state: State, ...effects: Effect[]): Step {
  return { state, effects };
}

export function withGame(state: State, game: Game): State {
  return game === state.session.game ? state : { ...state, session: { ...state.session, game } };
}

export function withMessage(state: State, message: Message): State {
  return withGame(state, { ...state.session.game, message });
}

export function withSession(state: State, session: Session): State {
  return { ...state, session, draft: '' };
}

export function withNotice(state: State, message: Message, until: Notice['until'] = 'dismissed'): State {
  const isReplaced = (notice: Notice): boolean =>
    (until === 'stage' && notice.until === 'stage') ||
    JSON.stringify(notice.message) === JSON.stringify(message);
  return {
    ...state,
    notices: [...state.notices.filter((notice) => !isReplaced(notice)), { message, until }],
  };
}

/** Takes away the notices that have stopped being true. */
export function withoutNotices(state: State, start: string): State {
  const notices = state.notices.filter(({ message }) => !message.id.startsWith(start));
  return notices.length === state.notices.length ? state : { ...state, notices };
}
