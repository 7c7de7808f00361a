// The one way in which the state changes.
import type { View } from '../game/view.ts';
import { message } from '../messages/message.ts';
import type { Action, ActionOf } from './actions.ts';
import { apply } from './apply.ts';
import { wayOf } from './modes/index.ts';
import { isAtStake } from './questions.ts';
import { saving } from './resuming.ts';
import { startSpelling } from './speech.ts';
import { step, viewOf, withMessage, withNotice, type State, type Step } from './state.ts';

/** Never changes the state that it is given. What must happen outside comes back as effects. */
export function update(before: State, action: Action): Step {
  if ('turn' in action && action.turn !== before.turn) return step(before);
  if (action.type === 'typedEarly') return replayTyping(before, action);
  const applied = apply(before, action);
  const isLoading = action.type === 'loaded';
  if (applied.state.session === before.session && !isLoading) return applied;

  const viewBefore = viewOf(before.session);
  const changed = settled(applied.state, viewBefore, action);
  const isNewWord = viewBefore.stage !== 1 || changed.session.game.secret !== before.session.game.secret;
  const [state, ...speech] = isNewWord ? startSpelling(changed) : [changed];
  const { session } = state;
  const save = session === before.session ? [] : [saving(session)];
  const reactions = wayOf(session.mode).react?.(state, session.mode, isLoading ? null : viewBefore) ?? [];
  return step(state, ...applied.effects, ...save, ...speech, ...reactions);
}

/** What follows from any change to the session. */
function settled(changed: State, before: View, action: Action): State {
  const state = { ...changed, turn: changed.turn + 1 };
  const view = viewOf(state.session);
  if (view.stage === before.stage) return state;

  const ending = view.stage === 2 ? wayOf(state.session.mode).ending?.(view) : null;
  const { secret, outcome, guessCount: count } = before;
  const isOnward =
    secret !== null && (action.type === 'enter' || action.type === 'next' || action.type === 'picked');
  return {
    ...(ending ? withMessage(state, ending) : state),
    draft: '',
    thought: null,
    linked: null,
    record: null,
    lastResult: isOnward ? message(outcome === 'won' ? 'last.won' : 'last.lost', { secret, count }) : null,
    notices: state.notices.filter(({ until }) => until !== 'stage'),
    question: state.question?.action.type === 'giveUp' ? null : state.question,
  };
}

/** The loading page asked for a new secret, so its text is played only if that is what the game wants too. */
function replayTyping(state: State, { entered, typed, hasLink }: ActionOf<'typedEarly'>): Step {
  if (entered.length === 0 && typed === '') return step(state);
  if (hasLink || viewOf(state.session).stage !== 0) {
    return step(withNotice(state, message('notice.typedEarly'), hasLink ? 'dismissed' : 'stage'));
  }
  if (isAtStake(state.session)) return update(state, { type: 'type', text: typed || (entered.at(-1) ?? '') });
  let result = step(state);
  for (const [index, text] of [...entered, typed].entries()) {
    // After a refusal the secret is still in the field, so later typing follows it.
    const next = update(result.state, {
      type: index < entered.length ? 'enter' : 'type',
      text: result.state.draft + text,
    });
    result = step(next.state, ...result.effects, ...next.effects);
  }
  return result;
}
