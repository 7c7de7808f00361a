// All that one tab knows, as plain data, and small helpers that change it.
import { startWith } from '../game/clues/clue.ts';
import { submit } from '../game/game.ts';
import { characters, tidy } from '../game/letters/text.ts';
import type { Options } from '../game/options.ts';
import { tryToCorrect } from '../game/spelling.ts';
import type { Game } from '../game/types.ts';
import type { Message } from '../messages/message.ts';
import type { Action, Notice, Question } from './actions.ts';
import { isFirstScreen, plainSession, type ModeData, type Session } from './session.ts';
import type { Settings } from './settings.ts';

export interface State {
  readonly session: Session;
  /** Whether the device has the session as it stands. */
  readonly isSaved: boolean;
  /** The session has been ended for good. Once that is saved, the first screen follows. */
  readonly isClosing: boolean;
  /** The first screen's, from the settings or the address. */
  readonly options: Options;
  readonly settings: Settings;
  /** The player's calendar date, as 2026-12-25. */
  readonly today: string;
  /** The interface's language. It follows the setting once that language has been fetched. */
  readonly ui: string;
  /** The text in the field. It is never saved. */
  readonly draft: string;
  /** The text in the clue's field, and the secret that it was written for. */
  readonly clue: { readonly text: string; readonly secret: string } | null;
  /** The player has uncovered the secret being typed, in a mode that masks each one. */
  readonly isUnmasked: boolean;
  /** How many guesses back the Up key has gone, and the draft that it put aside. */
  readonly recalled: { readonly steps: number; readonly draft: string } | null;
  /** Until this time, Enter does not leave the reveal. */
  readonly heldUntil: number;
  /** The player's record, for the reveal. */
  readonly record: Message | null;
  /** The word of the last reveal, which needs no showing again to be spelt. */
  readonly lastSeen: string | null;
  /** The languages that this device can speak. */
  readonly voices: readonly string[];
  /** The page says each new one aloud. */
  readonly utterance: { readonly text: string; readonly language: string; readonly isSlow: boolean } | null;
  readonly isAwaitingPress: boolean;
  readonly notices: readonly Notice[];
  readonly question: Question | null;
  /** What is under way on this device, newest first. */
  readonly games: readonly Session[];
  /** The id of the game that another tab has just taken from this one. */
  readonly taken: string | null;
  /** The action that was last carried out: for Enter, what it meant. Listeners do the outside work for it. */
  readonly done: Action | null;
}

export function initialState(settings: Settings, today: string): State {
  const { rules, language, lives } = settings;
  const options = { rules, language, lives };
  return {
    session: plainSession(options),
    isSaved: true,
    isClosing: false,
    options,
    settings,
    today,
    ui: 'en',
    draft: '',
    clue: null,
    isUnmasked: false,
    recalled: null,
    heldUntil: 0,
    record: null,
    lastSeen: null,
    voices: [],
    utterance: null,
    isAwaitingPress: false,
    notices: [],
    question: null,
    games: [],
    taken: null,
    done: null,
  };
}

/** Whether there is a secret in the field. */
export function hasTypedSecret({ session, draft }: State): boolean {
  return session.game.secret === null && tidy(draft) !== '';
}

/** The other ways in show on the first screen, until a secret is typed. */
export function showsWaysIn(state: State): boolean {
  return isFirstScreen(state.session) && !hasTypedSecret(state);
}

/** A clue stays with its secret while that is corrected, and never passes to another. */
export function typedClue({ clue, draft }: State): string {
  return clue && isCorrection(clue.secret, draft) ? clue.text : '';
}

/** Whether most of the old text still stands, at the start or the end of the new one. */
export function isCorrection(before: string, after: string): boolean {
  const old = characters(tidy(before));
  const now = characters(tidy(after));
  const start = old.findIndex((each, index) => each !== now[index]);
  const end = old.findLastIndex((each, index) => each !== now[index + now.length - old.length]);
  return start < 0 || end - start + 1 < old.length / 2;
}

/** Submits the text. In stage 0 that is the secret, and its clue goes with it. */
export function submitText(state: State, text: string): Game {
  const { game } = state.session;
  // An unchanged try at spelling replaces itself, so that an Enter too many costs nothing.
  const isUnchanged = tidy(text) !== '' && tidy(text) === tryToCorrect(game);
  if (game.secret !== null) return submit(isUnchanged ? { ...game, moves: [] } : game, text);
  const started = startWith({ word: text, clue: typedClue(state) }, game.options, true);
  return {
    ...game,
    secret: started.secret,
    clue: started.secret === null ? null : started.clue,
    message: started.message,
  };
}

export function withSession(state: State, session: Session): State {
  return { ...state, session, draft: '', clue: null, isUnmasked: false };
}

export function withGame(state: State, game: Game): State {
  return game === state.session.game ? state : { ...state, session: { ...state.session, game } };
}

export function withMode<Data extends ModeData>(state: State, mode: Data): State {
  return { ...state, session: { ...state.session, mode } };
}

export function withSettings(state: State, change: Partial<Settings>): State {
  return { ...state, settings: { ...state.settings, ...change } };
}

export function withNotice(state: State, said: Message, until: Notice['until'] = 'dismissed'): State {
  const isReplaced = (notice: Notice): boolean =>
    (until === 'stage' && notice.until === 'stage') ||
    JSON.stringify(notice.message) === JSON.stringify(said);
  const others = state.notices.filter((notice) => !isReplaced(notice));
  return { ...state, notices: [...others, { message: said, until }] };
}

export function clearNotices(state: State, prefix: string): State {
  return { ...state, notices: state.notices.filter((notice) => !notice.message.id.startsWith(prefix)) };
}

export function toFirstScreen(state: State): State {
  return { ...withSession(state, plainSession(state.options)), isClosing: false };
}
