// A run of rounds with scores: over a list, or with the players setting the secrets in turn.
import type { Game } from '../../game/game.ts';
import { endEarly, matchAlone, nextGame, standings, withResult, type Match } from '../../game/match.ts';
import type { Shared } from '../../links/invitation.ts';
import { message } from '../../messages/message.ts';
import type { ActionOf } from '../actions.ts';
import { hasWinner } from '../finale.ts';
import { backToStart } from '../round.ts';
import { freeSession, nextOptionsOf } from '../session.ts';
import { ask, ending, sceneOf, step, withGame, withSession, type State, type Step } from '../state.ts';
import { endedMatchOf, IN_MATCH, matchOf, type InMatch } from './matchMode.ts';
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
      return step(withMatch(state, { ...mode, match, attempt: (mode.attempt ?? 0) + 1 }));
    },
    shareMatch: (state, _, mode) => step(state, { kind: 'showLink', shared: sharedOf(state, mode) }),
    saveList: (state, _, mode) => step(state, { kind: 'saveList', shared: sharedOf(state, mode) }),
    playInTeams: (state, _, mode) => step(state, { kind: 'playInTeams', shared: sharedOf(state, mode) }),
  },
  show: showMatch,
  where: whereInMatch,
  // The panel at the end comes with the dialogs, so they are fetched while there is a network.
  react: () => [{ kind: 'showDialogs' }],
  isUnderWay: ({ match }) => !standings(match).isOver,
};

function startMatch(state: State, { mode, options }: ActionOf<'startMatch'>): Step {
  const { session } = state;
  // A practice must not cost a pupil the result that is still to be sent.
  const finished = endedMatchOf(session);
  const ended = finished && closeMatch(state, finished).state.session.ended;
  const kept = { ...(session.scene && { scene: session.scene }), ...(ended && { ended }) };
  const fresh = { ...state, session: { ...freeSession(options), ...kept } };
  const started = step(withMatch(fresh, { ...mode, kind: 'inMatch' }), { kind: 'closeDialogs' });
  // A list's link starts a match by itself. Until its first move, there is nothing to lose.
  const current = matchOf(session);
  const isUntouched =
    current?.attempt !== undefined && current.match.results.length + session.game.moves.length === 0;
  return isUntouched ? started : ending('ask.cause.match', started);
}

/** Moves to the match's next round, or its end. */
function withMatch(state: State, mode: InMatch): State {
  const { nextLives: _, ...session } = state.session;
  return withSession(state, { ...session, mode, game: nextGame(mode.match, nextOptionsOf(state.session)) });
}

function goOn(state: State, mode: InMatch, match: Match): Step {
  const { game } = state.session;
  const before = { game, played: mode.match.results.length, rounds: mode.match.rounds };
  const next = withMatch(state, { ...mode, match, before });
  const result = match.results[before.played];
  const { language } = game.options;
  return result
    ? step(next, { kind: 'noteWord', result, language, listId: mode.listId ?? null })
    : step(next);
}

/** The round at the reveal still counts. Before any word has been played, there is nothing to ask or show. */
function endMatch(state: State, action: ActionOf<'endMatch'>, mode: InMatch): Step {
  const { game } = state.session;
  const ended = endEarly(withResult(mode.match, game));
  if (ended.rounds === 0 && (action.isAgreed || game.moves.length === 0)) return backToStart(state);
  if (action.isAgreed) return goOn(state, mode, ended);
  const isUneven = hasWinner(ended) && ended.rounds % ended.players.length !== 0;
  const text = message(
    ended.rounds === 0 ? 'ask.cause.nothing' : isUneven ? 'ask.cause.uneven' : 'ask.cause.scores',
  );
  return ask(state, { title: message('ask.end.match'), text, yes: message('ask.end.match.yes'), action });
}

/** Takes back the last move, and with it any result that came of it. */
function undo(state: State, { before, ...mode }: InMatch): Step {
  const takenBack = (game: Game): Game => ({
    ...game,
    moves: game.moves.slice(0, -1),
    message: message('match.undone'),
  });
  const { session } = state;
  if (session.game.moves.length > 0 || !before) return step(withGame(state, takenBack(session.game)));
  const match = { ...mode.match, rounds: before.rounds, results: mode.match.results.slice(0, before.played) };
  const wasEndedEarly = before.rounds !== mode.match.rounds;
  return step(
    withSession(state, {
      ...session,
      mode: { ...mode, match } as InMatch,
      game: wasEndedEarly ? before.game : takenBack(before.game),
    }),
  );
}

/** The end stays within reach, without the list's unplayed words. That of a practice gives way to the match's own. */
function closeMatch(state: State, closed: InMatch): Step {
  const { before: _, ...mode } = closed;
  const { match } = mode;
  const ended = {
    ...mode,
    match: { ...match, entries: match.entries && (mode.attempt === undefined ? [] : match.entries) },
  };
  const next = backToStart(state).state;
  if (match.guessers && next.session.ended) return step(next);
  return step({
    ...next,
    session: { ...next.session, ended: { mode: ended, game: state.session.game, link: state.session.link } },
  });
}

/** A match's whole list, as a link would carry it. */
function sharedOf(state: State, { match: { cluesShown, entries }, name, isSpoken }: InMatch): Shared {
  return {
    options: state.session.game.options,
    cluesShown,
    name: name ?? '',
    entries: entries ?? [],
    scene: sceneOf(state),
    ...(isSpoken && { isSpoken }),
  };
}
