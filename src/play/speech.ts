// Hearing the word: at the reveal, and as the clue of a spelling list.
import type { Effect } from './actions.ts';
import { viewOf, withGame, type State } from './state.ts';

function hasVoice({ voices, session }: State): boolean {
  return voices.includes(session.game.options.language);
}

function isSpelling({ session }: State): boolean {
  return session.mode.kind === 'inMatch' && session.mode.isSpoken === true && viewOf(session).stage === 1;
}

export function canSpeak(state: State): boolean {
  return hasVoice(state) && (isSpelling(state) || viewOf(state.session).stage === 2);
}

export function lacksVoice(state: State): boolean {
  return isSpelling(state) && !hasVoice(state);
}

export function speaking({ session: { game } }: State): Effect {
  return { kind: 'speak', text: game.secret ?? '', language: game.options.language };
}

/** As a spelling word begins, or a voice comes late: it is spoken, or else its written clue shows. */
export function startSpelling(state: State): [State, ...Effect[]] {
  const { game } = state.session;
  if (!isSpelling(state)) return [state];
  const shown = !hasVoice(state) || (game.moves.length > 0 && game.clue?.shown === true);
  const next =
    game.clue && game.clue.shown !== shown
      ? withGame(state, { ...game, clue: { ...game.clue, shown } })
      : state;
  return hasVoice(state) ? [next, speaking(state)] : [next];
}
