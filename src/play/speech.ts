// Hearing the word: at the reveal, as the clue of a spoken list, and while it is spelt.
import { message } from '../messages/message.ts';
import { matchOf } from './modes/matchMode.ts';
import { withNotice, withoutNotices } from './notices.ts';
import { viewOf } from './session.ts';
import { step, withGame, type Handlers, type State, type Step } from './state.ts';

/** Slow enough to tell each sound. */
const SLOW_RATE = 0.55;

export const speechHandlers: Handlers = {
  // A word to spell was said as its round began, unless the browser refused.
  sayIt: (state) => speak(state, isSpelling(state) && !state.isAwaitingPress),
  speechRefused: (state) =>
    step(withNotice({ ...state, isAwaitingPress: true }, message('speech.needsPress'), 'stage')),
  pressed: (state) => (state.isAwaitingPress && canSpeak(state) ? speak(state) : step(state)),
  speechFailed(state) {
    const hasClue = isSpokenClue(state) && viewOf(state.session).hasClue;
    const told = withNotice(state, message(hasClue ? 'speech.failedSoClue' : 'speech.failed'), 'stage');
    return step(hasClue ? withClueShown(told, true) : told);
  },
  voices: (state, { languages }) =>
    languages.join() === state.voices.join() ? step(state) : startSpeaking({ ...state, voices: languages }),
};

export function canSpeak(state: State): boolean {
  return hasVoice(state) && (isSpokenClue(state) || isSpelling(state) || viewOf(state.session).stage === 2);
}

export function lacksVoice(state: State): boolean {
  return isSpokenClue(state) && !hasVoice(state);
}

/** Whether the word can be heard: there is a voice, and it has not failed in this stage. */
export function isAudible(state: State): boolean {
  return hasVoice(state) && !state.notices.some((notice) => notice.message.id.startsWith('speech.failed'));
}

/** As a word to spell or a spoken list's word begins, or a voice comes late: it is spoken, or else its written clue shows. */
export function startSpeaking(state: State): Step {
  const { game } = state.session;
  if (isSpelling(state)) return hasVoice(state) ? speak(state) : step(state);
  if (!isSpokenClue(state)) return step(state);
  const shown = !hasVoice(state) || (game.moves.length > 0 && game.clue?.shown === true);
  const next = withClueShown(state, shown);
  return hasVoice(state) ? speak(next) : step(next);
}

function withClueShown(state: State, shown: boolean): State {
  const { game } = state.session;
  return game.clue && game.clue.shown !== shown
    ? withGame(state, { ...game, clue: { ...game.clue, shown } })
    : state;
}

function hasVoice({ voices, session }: State): boolean {
  return voices.includes(session.game.options.language);
}

function isSpelling({ session }: State): boolean {
  return session.game.options.rules === 'spell' && viewOf(session).stage === 1;
}

function isSpokenClue(state: State): boolean {
  const { session } = state;
  return matchOf(session)?.isSpoken === true && viewOf(session).stage === 1 && !isSpelling(state);
}

/** Each try starts afresh, without what was said of the last. */
function speak(state: State, isSlow: boolean = false): Step {
  const { secret, options } = state.session.game;
  return step(withoutNotices({ ...state, isAwaitingPress: false }, 'speech'), {
    kind: 'speak',
    text: secret ?? '',
    language: options.language,
    ...(isSlow && { rate: SLOW_RATE }),
  });
}
