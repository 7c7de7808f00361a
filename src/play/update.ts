// The one way in which the state changes.
import type { View } from '../game/view.ts';
import { message } from '../messages/message.ts';
import { CONTROLS, type Action, type ActionOf, type Effect } from './actions.ts';
import { deviceHandlers } from './device.ts';
import { dialogHandlers } from './dialogs.ts';
import { invitationHandlers } from './invitations.ts';
import { rulesOf, startHandlers } from './modes/index.ts';
import { noticeHandlers, withNotice } from './notices.ts';
import { optionHandlers } from './options.ts';
import { isAtStake, resumingHandlers, saving } from './resuming.ts';
import { roundHandlers } from './round.ts';
import { screenOf } from './screen.ts';
import { viewOf, type Mode } from './session.ts';
import { soundsOf } from './sounds.ts';
import { startSpeaking } from './speech.ts';
import { ask, step, type Cause, type Handlers, type State, type Step } from './state.ts';

const HANDLERS: Handlers = {
  ...roundHandlers,
  ...startHandlers,
  ...optionHandlers,
  ...invitationHandlers,
  ...resumingHandlers,
  ...deviceHandlers,
  ...dialogHandlers,
  ...noticeHandlers,
  due: (state, { count }) => step({ ...state, due: count }),
  review: (state) => step(state, { kind: 'review' }),
};

/** How long Enter can't leave the reveal, in milliseconds: once it has begun, and after a key that isn't meant to. */
const HOLD = { reveal: 500, typing: 800 };

/** These only bring back what was played before, or elsewhere. */
const SILENT = new Set<Action['type']>([
  'loaded',
  'undo',
  'otherTab',
  'continue',
  'resume',
  'linkOpened',
  'dailyOpened',
]);

/** Never changes the state that it is given. What must happen outside comes back as effects. */
export function update(before: State, action: Action): Step {
  const next = advance(before, action);
  const { type } = action.type === 'answer' ? (before.question?.action ?? action) : action;
  const isSpeaking = next.effects.some(({ kind }) => kind === 'speak');
  if (!next.state.settings.sound || SILENT.has(type) || isSpeaking) return next;
  const sounds = soundsOf(screenOf(before), screenOf(next.state));
  return sounds.length > 0 ? step(next.state, ...next.effects, { kind: 'sound', sounds }) : next;
}

function advance(before: State, action: Action): Step {
  if ('turn' in action && action.turn !== before.turn) return step(before);
  if (action.type === 'typedEarly') return replayTyping(before, action);
  const applied = apply(before, action);
  const isLoading = action.type === 'loaded';
  if (applied.state.session === before.session && !isLoading) {
    return applied.state.linked === before.linked
      ? applied
      : step(applied.state, ...applied.effects, saving(applied.state));
  }

  const viewBefore = viewOf(before.session);
  const changed = settled(applied.state, before, action);
  // The other tab has saved, spoken and recorded it.
  if (action.type === 'otherTab') return step(changed, ...reactions(changed, null));
  const isNewWord = viewBefore.stage !== 1 || changed.session.game.secret !== before.session.game.secret;
  const { state, effects: speech } = isNewWord ? startSpeaking(changed) : step(changed);
  const { session } = state;
  return step(
    state,
    ...applied.effects,
    ...(session === before.session ? [] : [saving(state)]),
    ...(isLoading ? [{ kind: 'findSaves' } as const] : []),
    ...speech,
    ...reactions(state, isLoading ? null : viewBefore),
  );
}

function reactions(state: State, before: View | null): Effect[] {
  const { mode } = state.session;
  return rulesOf(mode).react?.(state, mode, before) ?? [];
}

/** Works out what a key means on this screen, and drops what the screen doesn't offer. */
function apply(state: State, action: Action): Step {
  const { stage, next, controls, isComputerGuessing } = screenOf(state);
  const { at = 0 } = action;
  const held = step({ ...state, heldUntil: at + HOLD.typing });
  switch (action.type) {
    case 'enter':
      // A refused secret stays in the field, to be corrected.
      if (stage === 0) return handle({ ...state, draft: action.text }, { ...action, type: 'submit' });
      if (stage === 1) return handle({ ...state, draft: '' }, { ...action, type: 'submit' });
      // Neither a late guess, a second Enter, nor one that was hurrying the computer may skip the reveal.
      if (at < state.heldUntil) return isComputerGuessing ? held : step(state);
      return action.text === '' ? apply(state, { type: 'next' }) : step(state);
    case 'type':
      return stage === 2 ? held : handle(state, action);
    case 'pressKey':
      return stage === 1 && !isComputerGuessing ? handle(state, { ...action, type: 'submit' }) : step(state);
    case 'next':
      return next ? handle(state, action) : step(state);
    case 'answer': {
      const answered = { ...state, question: null };
      if (action.isYes && state.question) {
        return apply(answered, { ...state.question.action, isAgreed: true });
      }
      // Saved again at this address, so that a reload doesn't ask again.
      return step(answered, saving(state));
    }
    default: {
      const control = CONTROLS.find((name) => name === action.type);
      return control && !controls.includes(control) ? step(state) : handle(state, action);
    }
  }
}

/** The way to play has the first say. */
function handle(state: State, action: Action): Step {
  const { mode } = state.session;
  const handler = rulesOf(mode).on?.[action.type] ?? HANDLERS[action.type];
  const run = handler as ((state: State, action: Action, mode: Mode) => Step) | undefined;
  const { ends, ...done } = run?.(state, action, mode) ?? step(state);
  if (!ends || action.isAgreed || !isAtStake(state.session)) return done;
  return askBeforeEnding({ ...state, notices: done.state.notices }, action, ends);
}

function askBeforeEnding(state: State, action: Action, cause: Cause): Step {
  const { mode } = state.session;
  const what = rulesOf(mode).isUnderWay?.(mode) ? 'match' : 'round';
  const [title, yes] = [message(`ask.end.${what}`), message(`ask.end.${what}.yes`)];
  return ask(state, { title, text: message(cause, { what }), yes, action });
}

/** What follows from any change to the session. */
function settled(changed: State, before: State, { type, at = 0 }: Action): State {
  const state = { ...changed, turn: changed.turn + 1, recalled: null };
  const { stage, secret, outcome, guesses, guessCount: count } = viewOf(before.session);
  if (viewOf(state.session).stage === stage) return state;
  // A spelling's tries are no guesses.
  const isOnward = secret !== null && guesses !== 'spellings' && ['enter', 'next', 'picked'].includes(type);
  return {
    ...state,
    draft: '',
    heldUntil: at + HOLD.reveal,
    thought: null,
    linked: null,
    record: null,
    lastResult: isOnward ? message(outcome === 'won' ? 'last.won' : 'last.lost', { secret, count }) : null,
    notices: state.notices.filter(({ until }) => until !== 'stage'),
    question: state.question?.action.type === 'giveUp' ? null : state.question,
  };
}

/** The loading page asked for a new secret, so its text is played only if that is what the game wants too. */
function replayTyping(state: State, { entered, typed, hasLink, at }: ActionOf<'typedEarly'>): Step {
  if (entered.length === 0 && typed === '') return step(state);
  if (hasLink || screenOf(state).stage !== 0) {
    return step(withNotice(state, message('notice.typedEarly'), hasLink ? 'dismissed' : 'stage'));
  }
  if (isAtStake(state.session)) return update(state, { type: 'type', text: typed || (entered.at(-1) ?? '') });
  let result = step(state);
  for (const [index, text] of [...entered, typed].entries()) {
    const type = index < entered.length ? 'enter' : 'type';
    // After a refusal the secret is still in the field, so later typing follows it.
    const next = update(result.state, { type, text: result.state.draft + text, at });
    result = step(next.state, ...result.effects, ...next.effects);
  }
  return result;
}
