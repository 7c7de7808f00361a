// When the word is spoken: at the reveal, in place of its clue, and while it is spelt.
import { message } from '../messages/message.ts';
import type { Handlers } from './mode.ts';
import { currentView } from './session.ts';
import { clearNotices, withGame, withNotice, type State } from './state.ts';

export const SPEECH_HANDLERS: Handlers<unknown> = {
  // A word to spell was already said as its round began, so it is repeated slowly.
  sayIt: (state) => sayWord(state, isSpelling(state) && !state.isAwaitingPress),
  speechRefused: (state) =>
    withNotice({ ...state, isAwaitingPress: true }, message('speech.needsPress'), 'stage'),
  pressed: (state) => (state.isAwaitingPress && canSpeak(state) ? sayWord(state) : state),
  speechFailed(state) {
    const hasClue = isSpokenClue(state) && currentView(state.session).hasClue;
    const told = withNotice(state, message(hasClue ? 'speech.failedSoClue' : 'speech.failed'), 'stage');
    return hasClue ? withClueShown(told, true) : told;
  },
  voices: (state, { languages }) =>
    languages.join() === state.voices.join() ? state : startSpeaking({ ...state, voices: languages }),
};

export function canSpeak(state: State): boolean {
  return (
    hasVoice(state) && (isSpokenClue(state) || isSpelling(state) || currentView(state.session).stage === 2)
  );
}

export function lacksVoice(state: State): boolean {
  return isSpokenClue(state) && !hasVoice(state);
}

/** Whether there is a voice that has not failed in this stage. */
export function isAudible(state: State): boolean {
  return hasVoice(state) && !state.notices.some((notice) => notice.message.id.startsWith('speech.failed'));
}

/** Speaks a word that is to be heard. Without a voice, its written clue shows instead. */
export function startSpeaking(state: State): State {
  const { game } = state.session;
  if (isSpelling(state)) return hasVoice(state) ? sayWord(state) : state;
  if (!isSpokenClue(state)) return state;
  if (!hasVoice(state)) return withClueShown(state, true);
  return sayWord(withClueShown(state, game.moves.length > 0 && game.clue?.shown === true));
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
  return session.game.options.rules === 'spell' && currentView(session).stage === 1;
}

function isSpokenClue(state: State): boolean {
  return state.session.isClueSpoken === true && currentView(state.session).stage === 1 && !isSpelling(state);
}

function sayWord(state: State, isSlow: boolean = false): State {
  const { secret, options } = state.session.game;
  const utterance = { text: secret ?? '', language: options.language, isSlow };
  return clearNotices({ ...state, utterance, isAwaitingPress: false }, 'speech');
}
