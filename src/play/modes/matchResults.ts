// Leaving a round behind with its result, and taking that back.
import type { Game } from '../../game/game.ts';
import type { Match } from '../../game/match.ts';
import { asPlayed } from '../../game/practice.ts';
import { newGame } from '../../game/stages.ts';
import { view } from '../../game/view.ts';
import { message } from '../../messages/message.ts';
import type { Effect } from '../actions.ts';
import { viewOf } from '../session.ts';
import { step, withGame, type State, type Step } from '../state.ts';
import { asHeard, hasEnded, repeatsLeft, type InMatch } from './matchMode.ts';
import { withMatch, withRound, type nextRound } from './matchRounds.ts';

export function goOn(state: State, mode: InMatch, match: Match, begin: typeof nextRound): Step {
  const { game } = state.session;
  const {
    spelling,
    match: { results, rounds },
  } = mode;
  const before = { game, played: results.length, rounds, ...(spelling && { spelling }) };
  const isRepeated = spelling?.isRepeat && viewOf(state.session).stage === 2;
  const next = {
    ...mode,
    match,
    before,
    ...(isRepeated && { spelling: { ...spelling, repeated: spelling.repeated + 1 } }),
  };
  return step(withMatch(state, next, begin), ...noting('noteWord', next));
}

/** For the result that came last, if the match did not end without one. */
function noting(kind: 'noteWord' | 'forgetWord', mode: InMatch): Effect[] {
  const { match, before, listId = null } = mode;
  const last = before && match.results[before.played];
  if (!last) return [];
  return [
    {
      kind,
      result: asHeard(mode, asPlayed(match, last)),
      language: before.game.options.language,
      isClass: mode.isClass ?? match.players.length > 1,
      listId,
    },
  ];
}

/** Takes back the last move or secret, and with it any result that came of it. */
export function undo(state: State, current: InMatch): Step {
  const { before, ...mode } = current;
  const takenBack = (game: Game): Game => ({
    ...game,
    moves: game.moves.slice(0, -1),
    message: message('match.undone'),
  });
  const { game } = state.session;
  if (game.moves.length > 0) return step(withGame(state, takenBack(game)));
  if (mode.spelling?.guessed) {
    const { guessed, ...spelling } = mode.spelling;
    return step(withRound(state, { mode: { ...current, spelling }, game: takenBack(guessed) }));
  }
  if (!before || (mode.match.entries === null && game.secret !== null)) {
    return step(withGame(state, { ...newGame(game.options), message: message('match.secretUndone') }));
  }
  const match = { ...mode.match, rounds: before.rounds, results: mode.match.results.slice(0, before.played) };
  const wasCutShort = match.byTurns && !before.spelling?.guessed && view(before.game).stage === 1;
  const wasEndedEarly =
    wasCutShort || before.rounds !== mode.match.rounds || (hasEnded(mode) && repeatsLeft(mode) > 0);
  const back = withRound(state, {
    mode: { ...mode, match, ...(before.spelling && { spelling: before.spelling }) },
    game: wasEndedEarly || before.game.moves.length === 0 ? before.game : takenBack(before.game),
  });
  // The line about the last round would tell the word that is now in play.
  return step({ ...back, lastResult: null }, ...noting('forgetWord', current));
}
