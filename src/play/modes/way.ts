import type { View } from '../../game/view.ts';
import type { Message, MessageId } from '../../messages/message.ts';
import type { Control, Effect } from '../actions.ts';
import type { Session, State, Step } from '../state.ts';

/** How one way to play differs from two players at a keyboard. */
export interface Way<Mode> {
  /** Enter or a key in stage 0 or 1. Without this, the text goes straight to the game. */
  submit?(state: State, mode: Mode, text: string): Step;
  /** Without this, or if it gives null, a hint simply uncovers a letter. */
  hint?(state: State, mode: Mode): Step | null;
  /** What Enter at the reveal leads to. */
  next(state: State, mode: Mode): Step;
  /** What the reveal's button says, if not "Play again". */
  nextLabel?(mode: Mode): MessageId;
  /** What the reveal says, if the rules' own message would not be true. */
  ending?(view: View): Message | null;
  /** What must happen outside now that the game has changed. There is no `before` when the page has just loaded. */
  react?(state: State, mode: Mode, before: View | null): Effect[];
  /** Whether there is something to lose, even between rounds. */
  isUnderWay?(mode: Mode): boolean;
  /** Which buttons show, given those that two players would have. */
  controls?(usual: readonly Control[], state: State, mode: Mode): readonly Control[];
  /** The line above the sheet. */
  banner?(mode: Mode, view: View): Message | null;
  /** What and where, for the offer to continue. */
  where(mode: Mode, session: Session): Message;
}
