// A run of rounds with scores: over a list, or with the players setting the secrets in turn.
import * as v from 'valibot';
import type { Game } from '../../game/game.ts';
import { endEarly, nextGame, standings, withResult, type Match } from '../../game/match.ts';
import { COUNT, GAME, MATCH } from '../../game/schemas.ts';
import { message, type Message } from '../../messages/message.ts';
import type { Control } from '../actions.ts';
import { nextOptionsOf, step, withGame, withSession, type Session, type State, type Step } from '../state.ts';
import { backToStart, submitToGame } from './twoPlayers.ts';
import type { Way } from './way.ts';

export interface InMatch {
  readonly kind: 'inMatch';
  readonly match: Match;
  /** The list's name, if it has one. */
  readonly name: string | null;
  /** The saved list that it is over. */
  readonly listId?: string;
  /** Whether each word is spoken, as its clue. */
  readonly isSpoken?: boolean;
  /** For a list from a link: tells this try at it from earlier ones, by being higher. */
  readonly attempt?: number;
  /** The match as it stood before its last result, for undoing. */
  readonly before?: { readonly game: Game; readonly played: number; readonly rounds: number };
}

export const IN_MATCH = v.object({
  kind: v.literal('inMatch'),
  match: MATCH,
  name: v.nullable(v.string()),
  listId: v.optional(v.string()),
  isSpoken: v.optional(v.boolean()),
  attempt: v.optional(COUNT),
  before: v.optional(v.object({ game: GAME, played: COUNT, rounds: COUNT })),
});

export const inMatch: Way<InMatch> = {
  // No stray Enter leaves the end of a match.
  submit: (state, { match }, text) =>
    standings(match).isOver ? step({ ...state, draft: '' }) : submitToGame(state, text),
  next: (state, mode) => goOn(state, mode, withResult(mode.match, state.session.game)),
  nextLabel({ match }) {
    if (match.results.length + 1 >= match.rounds) return 'button.seeResult';
    return match.entries ? 'button.nextWord' : 'button.nextRound';
  },
  isUnderWay: ({ match }) => !standings(match).isOver,
  controls(usual, { session: { game } }, mode) {
    const { match, attempt, before } = mode;
    const { isOver } = standings(match);
    const offers: [boolean, ...Control[]][] = [
      [
        !isOver,
        ...usual.filter((control) => !['daily', 'pick', 'toggleComputer'].includes(control)),
        'endMatch',
      ],
      [!isOver && match.entries !== null && match.players.length > 1, 'shareMatch'],
      [attempt !== undefined && (isOver || match.results.length === 0), 'saveList', 'playInTeams'],
      // Homework can't be undone.
      [attempt === undefined && (game.moves.length > 0 || before !== undefined), 'undo'],
      [isOver, 'closeMatch'],
      [isOver && attempt !== undefined, 'replayList'],
    ];
    return offers.flatMap(([isOffered, ...controls]) => (isOffered ? controls : []));
  },
  banner({ match, name }, { stage }) {
    const { guesser, setter, round, rounds, isOver } = standings(match);
    const place = message(match.entries ? 'match.word' : 'match.round', { round, rounds });
    const args = { place, guesser: match.players[guesser] ?? '' };
    if (isOver) return null;
    if (match.players.length === 1) {
      return name === null ? place : message('continue.list', { name, round, rounds });
    }
    if (stage === 2) return place;
    return stage === 0 && setter !== null
      ? message('match.setting', { ...args, setter: match.players[setter] ?? '' })
      : message('match.guessing', args);
  },
  where({ match, name }) {
    const { round, rounds, isOver } = standings(match);
    if (isOver) return message('continue.ended', { verdict: verdictOf(match) });
    return name === null
      ? message('continue.match', { round, rounds })
      : message('continue.list', { name, round, rounds });
  },
};

/** The match whose end is on show, or null. */
export function endedMatchOf({ mode }: Session): InMatch | null {
  return mode.kind === 'inMatch' && standings(mode.match).isOver ? mode : null;
}

export function hasWinner({ players, guessers }: Match): boolean {
  return players.length > 1 && !guessers;
}

export function verdictOf(match: Match): Message {
  const { leaders, rounds } = standings(match);
  if (!hasWinner(match)) {
    return message('match.guessed', { won: match.results.filter(({ won }) => won).length, rounds });
  }
  return leaders.length === 1
    ? message('match.winner', { name: leaders.join() })
    : message('match.draw', { names: { and: leaders } });
}

/** Moves to the match's next round, or its end. */
export function withMatch(state: State, mode: InMatch): State {
  const { nextLives: _, ...session } = state.session;
  return withSession(state, { ...session, mode, game: nextGame(mode.match, nextOptionsOf(state.session)) });
}

/** The round at the reveal still counts. Before any word has been played, there is nothing to ask or show. */
export function endMatch(state: State, mode: InMatch, isAgreed: boolean): Step {
  const { game } = state.session;
  const ended = endEarly(withResult(mode.match, game));
  if (ended.rounds === 0 && (isAgreed || game.moves.length === 0)) return backToStart(state);
  if (isAgreed) return goOn(state, mode, ended);
  const isUneven = hasWinner(ended) && ended.rounds % ended.players.length !== 0;
  const text = message(
    ended.rounds === 0 ? 'ask.cause.nothing' : isUneven ? 'ask.cause.uneven' : 'ask.cause.scores',
  );
  return step({
    ...state,
    question: {
      title: message('ask.end.match'),
      text,
      yes: message('ask.end.match.yes'),
      action: { type: 'endMatch' },
    },
  });
}

/** Takes back the last move, and with it any result that came of it. */
export function undo(state: State, { before, ...mode }: InMatch): Step {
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
      mode: { ...mode, match },
      game: wasEndedEarly ? before.game : takenBack(before.game),
    }),
  );
}

/** The end stays within reach, without the list's unplayed words. That of a practice gives way to the match's own. */
export function closeMatch(state: State, closed: InMatch): Step {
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
