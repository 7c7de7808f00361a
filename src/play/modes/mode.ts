// What a way to play may decide. All that it leaves out is as for two players at one keyboard.
import type * as v from 'valibot';
import type { Standings } from '../../game/match.ts';
import type { Options } from '../../game/options.ts';
import type { View } from '../../game/view.ts';
import type { Message, PlainId } from '../../messages/message.ts';
import type { Level } from '../../words/levels.ts';
import type { Control, Effect } from '../actions.ts';
import type { Comparison } from '../comparison.ts';
import type { Finale } from '../finale.ts';
import type { Mode, Session } from '../session.ts';
import type { Handlers, State } from '../state.ts';

export interface ModeRules<Own extends Mode> {
  /** The shape in which it is saved. Its `kind` names the mode. */
  readonly schema: v.ObjectSchema<
    v.ObjectEntries & { kind: v.LiteralSchema<Own['kind'], undefined> },
    undefined
  >;
  /** The actions that start it, whatever is being played. */
  readonly starts?: Handlers;
  /** The actions that it adds or changes while it is played. */
  readonly on?: Handlers<Own>;
  /** How its screen differs from the usual one. */
  show(state: State, mode: Own, usual: ModeScreen): Partial<ModeScreen>;
  /** What and where, for the offer to continue. */
  where(mode: Own, session: Session): Message;
  /** What must happen outside now that the game has changed. There is no `before` when the page has just loaded. */
  react?(state: State, mode: Own, before: View | null): Effect[];
  /** Whether there is something to lose, even between rounds. */
  isUnderWay?(mode: Own): boolean;
  /** Whether it goes on when the rules or the language change in this stage. */
  outlivesOptions?(stage: View['stage']): boolean;
}

export interface ModeScreen {
  readonly stage: View['stage'];
  /** The answer to the last submit. */
  readonly message: Message | null;
  /** A second line for the prompt. */
  readonly advice: Message | null;
  /** The secret or guess that is on its way. */
  readonly typed: string;
  readonly placeholder: PlainId;
  /** What the reveal's button says. */
  readonly next: PlainId | null;
  readonly controls: readonly Control[];
  /** The rules and language, while they can be chosen. */
  readonly options: Options | null;
  /** The line above the sheet. */
  readonly banner: Message | null;
  readonly scoreboard: Scoreboard | null;
  /** The end of a match or a run, which takes the reveal's place in stage 2. */
  readonly finale: Finale | null;
  /** The player's guesses beside the computer's, at the reveal of a word with a par. */
  readonly comparison: Comparison | null;
  readonly picking: Picking | null;
  /** The player's name, while it is asked for. */
  readonly name: string | null;
  readonly isComputerGuessing: boolean;
  /** A pupil is at work, so the page shows only what she needs for it. */
  readonly isHomework?: boolean;
}

/** The level and category of a run's words, and those to choose from. */
export interface Picking {
  readonly level: Level;
  readonly levels: readonly Level[];
  /** '' for any. */
  readonly category: string;
  readonly categories: readonly string[];
}

export interface Scoreboard extends Pick<Standings, 'scores' | 'guesser'> {
  /** How far the match has got: "Word 2 of 4". */
  readonly place: Message;
  readonly isSpelling: boolean;
  /** How points are won. */
  readonly rule: Message | null;
}
