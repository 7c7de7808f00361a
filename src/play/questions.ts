// Asking before something is lost.
import { message, type MessageId } from '../messages/message.ts';
import type { Action } from './actions.ts';
import { wayOf } from './modes/index.ts';
import { step, viewOf, type Question, type Session, type State, type Step } from './state.ts';

export function isAtStake(session: Session): boolean {
  return viewOf(session).stage === 1 || (wayOf(session.mode).isUnderWay?.(session.mode) ?? false);
}

/** Goes ahead once the player has agreed. */
export function askFirst(state: State, question: Question, goAhead: () => Step): Step {
  return question.action.isAgreed ? goAhead() : step({ ...state, question });
}

/** Goes ahead at once if there is nothing to lose; otherwise asks, giving the cause. */
export function replacing(state: State, action: Action, cause: MessageId, goAhead: () => Step): Step {
  if (!isAtStake(state.session)) return goAhead();
  const what = state.session.mode.kind === 'inMatch' ? 'match' : 'round';
  const question = {
    title: message(`ask.end.${what}`),
    text: message(cause, { what }),
    yes: message(`ask.end.${what}.yes`),
    action,
  };
  return askFirst(state, question, goAhead);
}
