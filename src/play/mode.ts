// What a way to play may change. Whatever it leaves out works as for two players at one keyboard.
import * as v from 'valibot';
import type { Piece } from '../game/spelling.ts';
import type { View } from '../game/view.ts';
import { message, type Message, type PlainId } from '../messages/message.ts';
import type { Action, ActionType } from './actions.ts';
import type { ResultDetails } from './result.ts';
import { currentView, type ModeData, type Session } from './session.ts';
import type { State } from './state.ts';

/** A button that comes and goes. */
export interface Control {
  /** Beside the field, in the banner, under a typed secret, among the ways in, or on an end screen. */
  readonly place: 'round' | 'banner' | 'secret' | 'ways' | 'end';
  readonly label: Message;
  /** A small second line, such as a streak. */
  readonly note?: Message;
  readonly action: Action;
  /** One of the drawings at the top of index.html. */
  readonly icon?: string;
  /** It is the screen's main button, in place of Submit or the reveal's own. Enter keeps its meaning. */
  readonly isPrimary?: boolean;
}

/** All that is shown. It never holds the secret before the reveal, except as it is typed. */
export interface Screen {
  readonly view: View;
  readonly stage: View['stage'];
  /** The mode's own end screen takes the place of the reveal. */
  readonly isEnd: boolean;
  readonly scene: string;
  readonly headline: Message | null;
  /** A second line for the headline. */
  readonly advice: Message | null;
  /** Lives left, or how the round ended. */
  readonly status: Message | null;
  /** The answer to the last submit. */
  readonly message: Message | null;
  /** The secret or guess that is on its way. Dots, if it is masked. */
  readonly typed: string;
  /** What Enter will do with a guess that is being typed. */
  readonly intent: Message | null;
  /** Where hits cost too: how many misses can be spared. */
  readonly spare: Message | null;
  /** A misspelling against its word, at the reveal. */
  readonly correction: readonly Piece[] | null;
  /** The keys that spelling a list needs besides its language's. */
  readonly listLetters: readonly string[];
  /** What a screen reader is told of the mode's own drawing. */
  readonly reading: readonly Message[];

  readonly placeholder: PlainId;
  /** The field takes a secret, which can be masked, given a clue or sent. */
  readonly takesSecret: boolean;
  readonly isMasked: boolean;
  /** Somebody else is guessing, so the field takes no text. */
  readonly isLocked: boolean;
  /** The label of the reveal's button. */
  readonly next: PlainId | null;
  readonly controls: readonly Control[];
  /** Whether the rules and the language can be chosen. */
  readonly hasOptions: boolean;
  /** Whether the header has its switches. */
  readonly hasSwitches: boolean;

  /** The line above the sheet, its CSS class, and a quieter line under it. */
  readonly banner: Message | null;
  readonly bannerClass: string;
  readonly aside: Message | null;
  /** Who is to guess, where players take turns. */
  readonly turn: number | null;
  /** Two players' points, and which of them is to type. */
  readonly tally: { readonly points: readonly number[]; readonly typist: number | null } | null;
}

/** What each of some actions does to the state. */
export type Handlers<Context> = {
  readonly [Type in ActionType]?: (state: State, action: Action<Type>, context: Context) => State;
};

export interface Mode<Data extends ModeData = ModeData> {
  readonly kind: Data['kind'];
  /** Checks its data when a save is read. */
  readonly schema: v.GenericSchema<unknown, Data>;
  /** The actions that it adds or changes. */
  readonly on?: Handlers<Data>;
  /** How its screen differs from the usual one. */
  show(state: State, data: Data, usual: Screen): Partial<Screen>;
  /** What and where, for the offer to continue. */
  describe(session: Session, data: Data): Message;
  /** What a shared result says besides the round. */
  result?(state: State, data: Data): ResultDetails;
  /** From its first move until its end screen has shown. Without this, a game is one round, from its first guess. */
  isUnderWay?(session: Session, data: Data): boolean;
  /** Where Continue leads, for a game that not everyone at the device may see. */
  entrance?(session: Session, data: Data): Session;
  /** Leaves out of a save what its schema can work out again. */
  pack?(data: Data): Data;
  /** The player's choice of lives does not apply to it. */
  readonly hasOwnLives?: true;
}

/** The session's data, if it is being played in that mode. */
export function dataIn<Data extends ModeData>({ mode }: Session, { kind }: Mode<Data>): Data | null {
  return mode.kind === kind ? (mode as Data) : null;
}

export function isUnderWay(session: Session, mode: Mode): boolean {
  return mode.isUnderWay?.(session, session.mode) ?? (isGuessing(session) && session.game.moves.length > 0);
}

export function isGuessing(session: Session): boolean {
  return currentView(session).stage === 1;
}

export function control(place: Control['place'], action: Action, label: PlainId): Control {
  return { place, action, label: message(label) };
}

export function without(controls: readonly Control[], type: ActionType): Control[] {
  return controls.filter(({ action }) => action.type !== type);
}
