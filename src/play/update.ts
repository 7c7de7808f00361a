// The reducer: the one way in which the state changes. It never changes the state that it is given.
import { giveUp } from '../game/game.ts';
import { nextHint } from '../game/hints.ts';
import { tryToCorrect } from '../game/spelling.ts';
import type { View } from '../game/view.ts';
import { message } from '../messages/message.ts';
import type { Action } from './actions.ts';
import type { Handlers, Mode } from './mode.ts';
import { screenOf } from './screen.ts';
import { currentView } from './session.ts';
import { SPEECH_HANDLERS, startSpeaking } from './speech.ts';
import {
  clearNotices,
  isCorrection,
  submitText,
  toFirstScreen,
  withGame,
  withNotice,
  withSettings,
  type State,
} from './state.ts';
import { SESSION_HANDLERS } from './switching.ts';

/** How long Enter can't leave the reveal, in milliseconds: from its start, and after a letter key. */
const HOLD = { reveal: 500, typing: 800 };

const HANDLERS: Handlers<Mode> = {
  submit: (state, { text }) => withGame(state, submitText(state, text)),
  next(state) {
    const options = { ...state.session.game.options, lives: state.options.lives };
    return toFirstScreen({ ...state, options });
  },
  // Clearing a secret, or typing over it, drops its clue for good.
  type: (state, { text }) => ({
    ...state,
    draft: text,
    clue: isCorrection(state.draft, text) ? state.clue : null,
  }),
  typeClue: (state, { text }) => ({ ...state, clue: { text, secret: state.draft } }),
  recall,
  refuse: (state, action) => withGame(state, { ...state.session.game, message: action.message }),
  hint: (state) => withGame(state, nextHint(state.session.game)),
  giveUp(state, action) {
    if (action.isAgreed) return withGame(state, giveUp(state.session.game));
    const title = message('ask.giveUp');
    const text = message('ask.giveUp.text');
    return { ...state, question: { title, text, yes: message('button.giveUp'), action } };
  },
  toggleMask: (state) => withSettings(state, { mask: !state.settings.mask }),

  notify: (state, action) => withNotice(state, action.message, action.until),
  dismiss: (state, { notice }) => ({ ...state, notices: state.notices.filter((each) => each !== notice) }),
  clearNotices: (state, { prefix }) => clearNotices(state, prefix),
  linkRead: (state) => clearNotices(state, 'link'),
  showRecord: (state, { record }) => ({ ...state, record }),

  ...SESSION_HANDLERS,
  ...SPEECH_HANDLERS,
};

/** `mode` is the one that the state's session is played in. */
export function update(before: State, action: Action, mode: Mode): State {
  const state = interpret({ ...before, done: null }, action, mode);
  return state.session === before.session ? state : afterChange(state, before, action);
}

/** Works out what a key or an answer means on this screen. */
function interpret(state: State, action: Action, mode: Mode): State {
  const { stage, next, isLocked } = screenOf(state, mode);
  const { at = 0 } = action;
  const held = { ...state, heldUntil: at + HOLD.typing };
  switch (action.type) {
    case 'enter':
      // A refused secret stays in the field, to be corrected.
      if (stage === 0) return handle({ ...state, draft: action.text }, { ...action, type: 'submit' }, mode);
      if (stage === 1) return handle({ ...state, draft: '' }, { ...action, type: 'submit' }, mode);
      // A late guess or a second Enter must not skip the reveal.
      if (at < state.heldUntil) return isLocked ? held : state;
      return action.text === '' && next ? handle(state, { type: 'next' }, mode) : state;
    case 'type':
      return stage === 2 ? held : handle(state, action, mode);
    case 'answer': {
      const answered = { ...state, question: null };
      const agreed = action.isYes && state.question?.action;
      return handle(answered, agreed ? { ...agreed, isAgreed: true } : action, mode);
    }
    default:
      return handle(state, action, mode);
  }
}

/** Uses the mode's handler, else the default. An action that only raised a question is not done yet. */
function handle(state: State, action: Action, mode: Mode): State {
  type Handler = ((state: State, action: Action, context: unknown) => State) | undefined;
  const own = mode.on?.[action.type] as Handler;
  const usual = HANDLERS[action.type] as Handler;
  const next = own?.(state, action, state.session.mode) ?? usual?.(state, action, mode) ?? state;
  return next.question && next.question !== state.question ? next : { ...next, done: action };
}

/** Clears what belonged to the last stage, puts a misspelling back in the field, and speaks a new word. */
function afterChange(changed: State, before: State, { at = 0 }: Action): State {
  const old = currentView(before.session);
  const isSameStage = currentView(changed.session).stage === old.stage;
  const cleared = isSameStage ? { ...changed, recalled: null } : enterStage(changed, old, at);
  const state = { ...cleared, draft: cleared.draft || tryToCorrect(cleared.session.game) };
  const isNewWord = old.stage !== 1 || state.session.game.secret !== before.session.game.secret;
  return isNewWord ? startSpeaking(state) : state;
}

function enterStage(state: State, { secret }: View, at: number): State {
  return {
    ...state,
    draft: '',
    recalled: null,
    heldUntil: at + HOLD.reveal,
    clue: null,
    isUnmasked: false,
    record: null,
    lastSeen: secret,
    notices: state.notices.filter(({ until }) => until !== 'stage'),
    question: state.question?.action.type === 'giveUp' ? null : state.question,
  };
}

/** Puts an earlier guess in the field. */
function recall(state: State, action: Action<'recall'>): State {
  const { history } = currentView(state.session);
  const { steps: before, draft } = state.recalled ?? { steps: 0, draft: state.draft };
  const steps = Math.min(history.length, Math.max(0, before + action.steps));
  const guess = history[history.length - steps];
  return { ...state, draft: guess?.letters.join('') ?? draft, recalled: guess ? { steps, draft } : null };
}
