// A run of rounds with scores: over a list, or with the players setting the secrets in turn.
import type { Game } from '../../game/game.ts';
import { endEarly, matchAlone, nextGame, standings, withResult, type Match } from '../../game/match.ts';
import { asPlayed } from '../../game/practice.ts';
import { newGame } from '../../game/stages.ts';
import type { Shared } from '../../links/invitation.ts';
import { message } from '../../messages/message.ts';
import type { ActionOf, Effect } from '../actions.ts';
import { hasWinner } from '../finale.ts';
import { backToStart } from '../round.ts';
import { freeSession, nextOptionsOf } from '../session.ts';
import {
  ask,
  configure,
  ending,
  sceneOf,
  step,
  withGame,
  withMode,
  withSession,
  type State,
  type Step,
} from '../state.ts';
import { asHeard, endedMatchOf, IN_MATCH, isStopped, isUnsent, matchOf, type InMatch } from './matchMode.ts';
import { showMatch, whereInMatch } from './matchScreen.ts';
import type { ModeRules } from './mode.ts';

export const inMatch: ModeRules<InMatch> = {
  schema: IN_MATCH,
  starts: { startMatch },
  on: {
    next: (state, _, mode) => goOn(state, mode, withResult(mode.match, state.session.game)),
    endMatch,
    undo: (state, _, mode) => undo(state, mode),
    closeMatch: (state, _, mode) => closeMatch(state, mode),
    replayList(state, _, mode) {
      const match = matchAlone(mode.match.entries ?? [], mode.match.cluesShown);
      const player = mode.player && { player: { ...mode.player, tryNumber: mode.player.tryNumber + 1 } };
      return step(withMatch(state, { ...nextAttempt(mode), match, ...player }));
    },
    nextPupil,
    continue: (state) => step(goOnWithHomework(state)),
    resultSent: (state, { attempt }, mode) =>
      step(attempt === mode.attempt ? withMode(state, { ...mode, isSent: true }) : state),
    shareMatch: (state, _, mode) => step(state, { kind: 'showLink', shared: sharedOf(state, mode) }),
    saveList: (state, _, mode) => step(state, { kind: 'saveList', shared: sharedOf(state, mode) }),
    playInTeams: (state, _, mode) => step(state, { kind: 'playInTeams', shared: sharedOf(state, mode) }),
  },
  show: showMatch,
  where: whereInMatch,
  // The panel at the end comes with the dialogs, so they are fetched while there is a network.
  react: () => [{ kind: 'showDialogs' }],
  // Homework is not over until it is sent. Earlier releases, which had no player, did not note whether it was.
  isUnderWay: (mode) => !standings(mode.match).isOver || (mode.player !== undefined && isUnsent(mode)),
};

function startMatch(state: State, { mode, options }: ActionOf<'startMatch'>): Step {
  const { session } = state;
  // A practice must not cost a pupil the result that is still to be sent.
  const finished = endedMatchOf(session);
  const ended = finished ? closeMatch(state, finished).state.session.ended : session.ended;
  const kept = { ...(session.scene && { scene: session.scene }), ...(ended && { ended }) };
  const fresh = { ...state, session: { ...freeSession(options), ...kept } };
  const started = step(withMatch(fresh, { ...mode, kind: 'inMatch' }), { kind: 'closeDialogs' });
  // A list's link starts a match by itself. Until its first move, there is nothing to lose.
  const current = matchOf(session);
  const isUntouched =
    current?.attempt !== undefined && current.match.results.length + session.game.moves.length === 0;
  return isUntouched || finished ? started : ending('ask.cause.match', started);
}

/** Moves to the match's next round, or its end. */
function withMatch(state: State, mode: InMatch): State {
  const { nextLives: _, ...session } = state.session;
  return withRound({ ...state, session }, mode, nextGame(mode.match, nextOptionsOf(state.session)));
}

function withRound(state: State, mode: InMatch, game: Game): State {
  const spoken = mode.spokenWords && {
    isSpoken: mode.spokenWords.includes(game.written ?? game.secret ?? ''),
  };
  return withSession(state, { ...state.session, mode: { ...mode, ...spoken }, game });
}

/** Starts the list afresh, with nothing of the last pupil's left to see or to go back to. */
function nextPupil(state: State, { playerId, time }: ActionOf<'nextPupil'>, last: InMatch): Step {
  const { ended: _, ...session } = state.session;
  const mode = nextAttempt(last);
  const fresh = withMatch(
    { ...state, session, offer: null, lastResult: null },
    {
      ...mode,
      match: matchAlone(mode.match.entries ?? [], mode.match.cluesShown),
      attempt: Math.max(time, mode.attempt ?? 0),
      player: { id: playerId, tryNumber: 1 },
    },
  );
  return configure(fresh, { name: '' });
}

function nextAttempt({ before: _before, ...mode }: InMatch): InMatch {
  return { ...mode, attempt: (mode.attempt ?? 0) + 1, isSent: false };
}

/** A word that was left half played comes back as it stood, so that stopping wins no lives. */
export function goOnWithHomework(state: State): State {
  const mode = matchOf(state.session);
  if (!mode || !isStopped(mode)) return state;
  const { match, before } = mode;
  const whole = { ...nextAttempt(mode), match: { ...match, rounds: match.entries?.length ?? 0 } };
  return before?.played === match.rounds ? withRound(state, whole, before.game) : withMatch(state, whole);
}

function goOn(state: State, mode: InMatch, match: Match): Step {
  const { game } = state.session;
  const before = { game, played: mode.match.results.length, rounds: mode.match.rounds };
  const next = { ...mode, match, before };
  return step(withMatch(state, next), ...noting('noteWord', next));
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

/** The round at the reveal still counts. Before any word has been played, there is nothing to ask or show. */
function endMatch(state: State, action: ActionOf<'endMatch'>, mode: InMatch): Step {
  const { game } = state.session;
  const ended = endEarly(withResult(mode.match, game));
  if (ended.rounds === 0 && (action.isAgreed || game.moves.length === 0)) return backToStart(state);
  if (action.isAgreed) return goOn(state, mode, ended);
  const isUneven = hasWinner(ended) && ended.rounds % ended.players.length !== 0;
  const cause = mode.attempt !== undefined ? 'homework' : isUneven ? 'uneven' : 'scores';
  const text = message(`ask.cause.${ended.rounds === 0 ? 'nothing' : cause}`);
  return ask(state, { title: message('ask.end.match'), text, yes: message('ask.end.match.yes'), action });
}

/** Takes back the last move or secret, and with it any result that came of it. */
function undo(state: State, current: InMatch): Step {
  const { before, ...mode } = current;
  const takenBack = (game: Game): Game => ({
    ...game,
    moves: game.moves.slice(0, -1),
    message: message('match.undone'),
  });
  const { game } = state.session;
  if (game.moves.length > 0) return step(withGame(state, takenBack(game)));
  if (!before || (mode.match.entries === null && game.secret !== null)) {
    return step(withGame(state, { ...newGame(game.options), message: message('match.secretUndone') }));
  }
  const match = { ...mode.match, rounds: before.rounds, results: mode.match.results.slice(0, before.played) };
  const wasEndedEarly = before.rounds !== mode.match.rounds;
  const back = withRound(state, { ...mode, match }, wasEndedEarly ? before.game : takenBack(before.game));
  // The line about the last round would tell the word that is now in play.
  return step({ ...back, lastResult: null }, ...noting('forgetWord', current));
}

/** The end stays within reach, without the list's unplayed words. It gives way to an unsent result, and a practice's to any. */
function closeMatch(state: State, closed: InMatch): Step {
  const { before: _, ...mode } = closed;
  const { match } = mode;
  const isHomework = mode.attempt !== undefined;
  const ended = isHomework ? closed : { ...mode, match: { ...match, entries: match.entries && [] } };
  const next = backToStart(state).state;
  const earlier = next.session.ended && matchOf(next.session.ended);
  if (earlier && (match.guessers || (isUnsent(earlier) && !isHomework))) return step(next);
  return step({
    ...next,
    session: { ...next.session, ended: { mode: ended, game: state.session.game, link: state.session.link } },
  });
}

/** A match's whole list, as a link would carry it. */
function sharedOf(state: State, { match: { cluesShown, entries }, name, isSpoken, task }: InMatch): Shared {
  return {
    options: state.session.game.options,
    cluesShown,
    name: name ?? '',
    entries: entries ?? [],
    scene: sceneOf(state),
    ...(isSpoken && { isSpoken }),
    ...(task && { task }),
  };
}
