// A run of rounds with scores: over a list, or with the players setting the secrets in turn.
import type { Game } from '../../game/game.ts';
import { endEarly, turnsIn } from '../../game/match.ts';
import { giveUp, newGame } from '../../game/stages.ts';
import type { Shared } from '../../links/invitation.ts';
import { message } from '../../messages/message.ts';
import type { ActionOf } from '../actions.ts';
import { hasWinner } from '../finale.ts';
import { backToStart } from '../round.ts';
import { freeSession, viewOf } from '../session.ts';
import { ask, ending, sceneOf, step, withGame, type State, type Step } from '../state.ts';
import { homeworkHandlers } from './homework.ts';
import { endedMatchOf, hasEnded, IN_MATCH, isUnsent, matchOf, type InMatch } from './matchMode.ts';
import {
  lastRound,
  nextRound,
  optionsIn,
  spellingRound,
  withMatch,
  withRound,
  withWordInPlay,
} from './matchRounds.ts';
import { goOn, undo } from './matchResults.ts';
import { showMatch, whereInMatch } from './matchScreen.ts';
import type { ModeRules } from './mode.ts';

export const inMatch: ModeRules<InMatch> = {
  schema: IN_MATCH,
  starts: { startMatch },
  on: {
    ...homeworkHandlers,
    next(state, _, mode) {
      const { game } = state.session;
      const spelling = spellingRound(mode, game);
      return spelling
        ? step(withRound(state, spelling))
        : goOn(state, mode, withWordInPlay(mode, game), nextRound);
    },
    endMatch,
    undo: (state, _, mode) => undo(state, mode),
    closeMatch: (state, _, mode) => closeMatch(state, mode),
    rematch: (state) => step(state, { kind: 'rematch' }),
    shareMatch: (state, _, mode) => step(state, { kind: 'showLink', shared: sharedOf(state, mode) }),
    saveList: (state, _, mode) => step(state, { kind: 'saveList', shared: sharedOf(state, mode) }),
    playInTeams: (state, _, mode) => step(state, { kind: 'playInTeams', shared: sharedOf(state, mode) }),
  },
  show: showMatch,
  where: whereInMatch,
  // The panel at the end comes with the dialogs, so they are fetched while there is a network.
  react: () => [{ kind: 'showDialogs' }],
  // Homework is not over until it is sent. Earlier releases, which had no player, did not note whether it was.
  isUnderWay: (mode) => !hasEnded(mode) || (mode.player !== undefined && isUnsent(mode)),
};

function startMatch(state: State, { mode, options }: ActionOf<'startMatch'>): Step {
  const { session } = state;
  // A practice must not cost a pupil the result that is still to be sent.
  const finished = endedMatchOf(session);
  const ended = finished ? closeMatch(state, finished).state.session.ended : session.ended;
  const scene = mode.deal?.scene ?? session.scene;
  const kept = { ...(scene && { scene }), ...(ended && { ended }) };
  const fresh = { ...state, session: { ...freeSession(options), ...kept } };
  const started = step(withMatch(fresh, { ...mode, kind: 'inMatch' }), { kind: 'closeDialogs' });
  // A list's link starts a match by itself. Until its first move, there is nothing to lose.
  const current = matchOf(session);
  const isUntouched =
    current?.attempt !== undefined &&
    current.match.results.length === 0 &&
    isWordUntouched(current, session.game);
  return isUntouched || finished ? started : ending('ask.cause.match', started);
}

/** A word that is being spelt may have been guessed already. */
function isWordUntouched({ spelling }: InMatch, { moves }: Game): boolean {
  return moves.length === 0 && !spelling?.guessed;
}

/** The round at the reveal still counts, as do points won in mid-word. Before any word has been played, there is nothing to ask or show. */
function endMatch(state: State, action: ActionOf<'endMatch'>, mode: InMatch): Step {
  const { game } = state.session;
  // Homework can go on later, so its word waits until it has been spelt.
  const isWaiting =
    mode.attempt !== undefined && (viewOf(state.session).stage < 2 || spellingRound(mode, game));
  const hasPoints = mode.match.byTurns && turnsIn(mode.match, game).points.some((points) => points > 0);
  const ended = endEarly(isWaiting ? mode.match : withWordInPlay(mode, hasPoints ? giveUp(game) : game));
  if (ended.rounds === 0 && (action.isAgreed || isWordUntouched(mode, game))) {
    return backToStart(withGame(state, newGame(optionsIn(state.session))));
  }
  if (action.isAgreed) return goOn(state, mode, ended, lastRound);
  const hasAllPlayed = ended.byTurns && ended.entries !== null;
  const isUneven = hasWinner(ended) && !hasAllPlayed && ended.rounds % ended.players.length !== 0;
  const cause = mode.attempt !== undefined ? 'homework' : isUneven ? 'uneven' : 'scores';
  const text = message(`ask.cause.${ended.rounds === 0 ? 'nothing' : cause}`);
  return ask(state, { title: message('ask.end.match'), text, yes: message('ask.end.match.yes'), action });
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
    options: { ...state.session.game.options, rules: optionsIn(state.session).rules },
    cluesShown,
    name: name ?? '',
    entries: entries ?? [],
    scene: sceneOf(state),
    ...(isSpoken && { isSpoken }),
    ...(task && task !== 'guess' && { task }),
  };
}
