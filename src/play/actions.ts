// Everything that can happen to the state, as plain data.
import type { Options } from '../game/options.ts';
import type { Message } from '../messages/message.ts';
import type { Session } from './session.ts';
import type { Settings } from './settings.ts';

/** Something outside the round. It blocks nothing. */
export interface Notice {
  readonly message: Message;
  /** A `stage` notice goes when the stage changes, or when another takes its place. */
  readonly until: 'stage' | 'dismissed';
}

/** Asked before something is lost. */
export interface Question {
  readonly title: Message;
  readonly text: Message;
  readonly yes: Message;
  /** Without it, the safe answer is "Keep playing". */
  readonly no?: Message;
  /** What a yes does. */
  readonly action: Action;
}

/** The fields of an action that has only its type. */
export type Plain = unknown;

/** Each action's fields, by its type. A feature adds its own with `declare module`. */
export interface Actions {
  /** Enter means `submit` in stages 0 and 1, and `next` at the reveal. */
  enter: { text: string };
  submit: { text: string };
  next: Plain;
  type: { text: string };
  /** Up or Down in the phrase game. */
  recall: { steps: 1 | -1 };
  /** Answers what was typed with a message, and changes nothing else. */
  refuse: { message: Message };
  hint: Plain;
  giveUp: Plain;
  stop: Plain;
  swap: Plain;
  typeClue: { text: string };
  toggleMask: Plain;

  /** Plays a thing afresh. If it is under way already, that is replaced after a question. */
  begin: { session: Session };
  /** Goes back to where a link or a day's word stood. The session is played only if it is new here. */
  open: { session: Session };
  continue: { id: string };
  /** What those three lead to. `began` is that of a saved game, and `asked` is what to repeat after a question. */
  start: { session: Session; began?: string; asked?: Action };
  home: Plain;
  ask: { question: Question };
  answer: { isYes: boolean };
  reloaded: { session: Session; options: Options };
  saved: { isSaved: boolean };
  takenOver: Plain;
  foundGames: { games: readonly Session[] };
  dismissOffer: Plain;
  linkRead: Plain;
  woken: { today: string };

  configure: { change: Partial<Settings> };
  chooseOptions: { change: Partial<Options> };
  chooseLives: { lives: number };
  followAddress: { query: string };
  translated: { language: string };

  notify: { message: Message; until?: Notice['until'] };
  dismiss: { notice: Notice };
  /** Takes away the notices whose ids start so. */
  clearNotices: { prefix: string };
  showRecord: { record: Message };

  sayIt: Plain;
  voices: { languages: readonly string[] };
  /** The browser won't speak until the player presses something, which `pressed` then reports. */
  speechRefused: Plain;
  pressed: Plain;
  speechFailed: Plain;

  // These change nothing themselves. The page listens for them.
  help: Plain;
  settings: Plain;

  shareResult: Plain;
  showResult: { text: string };
  showGames: Plain;
  dropFile: { file: File };
}

export type ActionType = keyof Actions;

export type Action<Type extends ActionType = ActionType> = {
  [Each in Type]: Readonly<Actions[Each] & { type: Each }>;
}[Type] & {
  /** When it was dispatched, in milliseconds. The store fills it in. */
  readonly at?: number;
  /** An action that asked a question comes back with this after a yes. */
  readonly isAgreed?: true;
};
