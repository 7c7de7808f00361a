// Hearing the word: at the reveal, and as the clue of a spoken list.
import type { Effect } from './actions.ts';
import { matchOf } from './modes/matchMode.ts';
import { viewOf } from './session.ts';
import { step, withGame, type Handlers, type State, type Step } from './state.ts';

export const speechHandlers: Handlers = {
  sayIt: (state) => step(state, speaking(state)),
  voices: (state, { languages }) =>
    languages.join() === state.voices.join() ? step(state) : startSpeaking({ ...state, voices: languages }),
};

export function canSpeak(state: State): boolean {
  return hasVoice(state) && (isSpokenClue(state) || viewOf(state.session).stage === 2);
}

export function lacksVoice(state: State): boolean {
  return isSpokenClue(state) && !hasVoice(state);
}

/** As a spoken list's word begins, or a voice comes late: it is spoken, or else its written clue shows. */
export function startSpeaking(state: State): Step {
  const { game } = state.session;
  if (!isSpokenClue(state)) return step(state);
  const shown = !hasVoice(state) || (game.moves.length > 0 && game.clue?.shown === true);
  const next =
    game.clue && game.clue.shown !== shown
      ? withGame(state, { ...game, clue: { ...game.clue, shown } })
      : state;
  return hasVoice(state) ? step(next, speaking(state)) : step(next);
}

function hasVoice({ voices, session }: State): boolean {
  return voices.includes(session.game.options.language);
}

function isSpokenClue({ session }: State): boolean {
  return matchOf(session)?.isSpoken === true && viewOf(session).stage === 1;
}

function speaking({ session: { game } }: State): Effect {
  return { kind: 'speak', text: game.secret ?? '', language: game.options.language };
}
