// A list that came in a link: going on after a stop, playing it again, and handing the device to the next pupil.
import { matchAlone } from '../../game/match.ts';
import { configure, step, withMode, type Handlers, type State } from '../state.ts';
import { isStopped, matchOf, type InMatch } from './matchMode.ts';
import { withMatch, withRound } from './matchRounds.ts';

export const homeworkHandlers: Handlers<InMatch> = {
  continue: (state) => step(goOnWithHomework(state)),
  replayList(state, _, mode) {
    const player = mode.player && { player: { ...mode.player, tryNumber: mode.player.tryNumber + 1 } };
    return step(withMatch(state, { ...afresh(mode), ...player }));
  },
  // Nothing of the last pupil's is left to see or to go back to.
  nextPupil(state, { playerId, time }, last) {
    const { ended: _, ...session } = state.session;
    const mode = afresh(last);
    const pupil = { attempt: Math.max(time, mode.attempt ?? 0), player: { id: playerId, tryNumber: 1 } };
    const cleared = { ...state, session, offer: null, lastResult: null };
    return configure(withMatch(cleared, { ...mode, ...pupil }), { name: '' });
  },
  resultSent: (state, { attempt }, mode) =>
    step(attempt === mode.attempt ? withMode(state, { ...mode, isSent: true }) : state),
};

/** A word that was left half played comes back as it stood, so that stopping wins no lives or tries. */
export function goOnWithHomework(state: State): State {
  const stopped = matchOf(state.session);
  if (!stopped || !isStopped(stopped)) return state;
  const { before, ...rest } = stopped;
  const { match } = rest;
  const rounds = match.entries?.length ?? 0;
  // Second goes change no result, so one that was sent still stands.
  const mode = rounds === match.rounds ? rest : { ...nextAttempt(rest), match: { ...match, rounds } };
  if (before?.played !== match.rounds || before.spelling?.repeated !== mode.spelling?.repeated) {
    return withMatch(state, mode);
  }
  const { game, spelling } = before;
  return withRound(state, { mode: { ...mode, ...(spelling && { spelling }) }, game });
}

function afresh({ before: _before, ...mode }: InMatch): InMatch {
  const spelling = mode.spelling && { spelling: { ...mode.spelling, repeated: 0 } };
  const match = matchAlone(mode.match.entries ?? [], mode.match.cluesShown);
  return { ...nextAttempt(mode), match, ...spelling };
}

function nextAttempt(mode: InMatch): InMatch {
  return { ...mode, attempt: (mode.attempt ?? 0) + 1, isSent: false };
}
