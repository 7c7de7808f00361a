// How a match is played: over the built-in words or a list, or with the players setting the secrets in turn.
import * as v from 'valibot';
import { giveUp } from '../../game/game.ts';
import type { Options } from '../../game/options.ts';
import { COUNT } from '../../game/schemas.ts';
import { message } from '../../messages/message.ts';
import type { Action } from '../../play/actions.ts';
import { control, type Mode } from '../../play/mode.ts';
import { plainSession, type Session } from '../../play/session.ts';
import type { State } from '../../play/state.ts';
import { LEVELS } from '../words/pool.ts';
import { turnsIn } from './match.ts';
import {
  beginWord,
  endWith,
  hasEnded,
  isWordUntouched,
  leaveReveal,
  MATCH_DATA,
  undoMove,
  withWordInPlay,
  type MatchData,
} from './rounds.ts';
import { describeMatch, hasWinner, showMatch } from './screen.ts';

declare module '../../play/actions.ts' {
  interface Actions {
    undo: Plain;
    endMatch: Plain;
    playHard: Plain;
    rematch: Plain;
  }
}

/** A list is for pupils, so its games show no gallows. */
export const LIST_SCENE = 'balloons';

/** How a match's words were dealt, so that a rematch can deal alike. */
const DEAL = v.object({
  /** Words or turns for each team, however early the match was ended. */
  each: COUNT,
  builtIn: v.optional(v.object({ level: v.picklist(LEVELS), category: v.string() })),
});

const TEAMS_DATA = v.object({
  ...MATCH_DATA.entries,
  kind: v.literal('teams'),
  /** The saved list that it is over. */
  listId: v.optional(v.string()),
  /** Tells it from that list's other matches. A later one sorts after an earlier one. */
  matchId: v.optional(v.string()),
  deal: v.optional(DEAL),
});

export type Teams = Readonly<v.InferOutput<typeof TEAMS_DATA>>;
export type MatchPlan = Omit<Teams, 'kind'>;

export const TEAMS: Mode<Teams> = {
  kind: 'teams',
  schema: TEAMS_DATA,
  on: {
    next: (state, _, data) => leaveReveal(state, data),
    undo: (state, _, data) => undoMove(state, data),
    endMatch,
    toggleMask: (state) => ({ ...state, isUnmasked: !state.isUnmasked }),
  },
  show(state, data, usual) {
    const { game } = state.session;
    const screen = showMatch(state.session, data, usual, plannedRounds(data));
    const hasSetSecret = data.match.entries === null && game.secret !== null;
    const canUndo = hasSetSecret || data.before !== undefined || !isWordUntouched(data, game);
    const controls = [
      canUndo && control('banner', { type: 'undo' }, 'button.undo'),
      screen.isEnd && hasWinner(data.match) && control('end', { type: 'rematch' }, 'button.rematch'),
      ...screen.controls,
      screen.isEnd && control('end', { type: 'home' }, 'dialog.done'),
    ].filter((each) => each !== false);
    const main = controls.find(({ place }) => place === 'end');
    // A room may be watching, so each secret starts masked.
    return {
      ...screen,
      isMasked: !state.isUnmasked,
      controls: controls.map((each) => (each === main ? { ...each, isPrimary: true } : each)),
    };
  },
  describe: (_, data) => describeMatch(data),
  isUnderWay: isMatchUnderWay,
};

/** How many rounds it would have had if it had not been ended early. */
export function plannedRounds({ match, before }: MatchData): number {
  return before?.rounds ?? match.rounds;
}

export function isMatchUnderWay({ game }: Session, data: MatchData): boolean {
  const hasSetSecret = data.match.entries === null && game.secret !== null;
  return !hasEnded(data) && (hasSetSecret || data.match.results.length > 0 || !isWordUntouched(data, game));
}

/** The action that starts a match. Each list has a save of its own. */
export function startMatch(
  { session }: State,
  plan: MatchPlan,
  options: Options,
  thing: string = `match-${plan.listId ?? ''}`,
): Action {
  const scene = plan.name === null ? session.scene : LIST_SCENE;
  const first = { ...plainSession(options), id: thing, scene };
  return { type: 'begin', session: beginWord(first, { ...plan, kind: 'teams' }) };
}

/** Asks first, unless nothing has been played. The round at the reveal still counts, as do points won in mid-word. */
function endMatch(state: State, action: Action, data: Teams): State {
  const { game } = state.session;
  const hasPoints = data.match.byTurns && turnsIn(data.match, game).points.some((points) => points > 0);
  const match = withWordInPlay(data, hasPoints ? giveUp(game) : game);
  const isEmpty = match.results.length === 0;
  if (isEmpty && (action.isAgreed || isWordUntouched(data, game))) {
    return { ...endWith(state, data, match), isClosing: true };
  }
  if (action.isAgreed) return endWith(state, data, match);
  const hasAllPlayed = match.byTurns && match.entries !== null;
  const isUneven = hasWinner(match) && !hasAllPlayed && match.results.length % match.players.length !== 0;
  const warning = isUneven ? 'ask.cause.uneven' : 'ask.cause.scores';
  const text = message(isEmpty ? 'ask.cause.nothing' : warning);
  return {
    ...state,
    question: { title: message('ask.end.match'), text, yes: message('ask.end.match.yes'), action },
  };
}
