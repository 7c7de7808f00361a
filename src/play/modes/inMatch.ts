// A run of rounds with scores: over a list, or with the players setting the secrets in turn.
import * as v from 'valibot';
import type { Entry } from '../../game/game.ts';
import { endEarly, matchOfList, nextGame, standings, withResult, type Match } from '../../game/match.ts';
import type { Options } from '../../game/options.ts';
import { MATCH } from '../../game/schemas.ts';
import { message, type Message } from '../../messages/message.ts';
import type { Control } from '../actions.ts';
import { nextOptionsOf, step, withSession, type Session, type State, type Step } from '../state.ts';
import { submitToGame } from './twoPlayers.ts';
import type { Way } from './way.ts';

export interface InMatch {
  readonly kind: 'inMatch';
  readonly match: Match;
  /** The list's name, if it has one. */
  readonly name: string | null;
}

export const IN_MATCH = v.object({ kind: v.literal('inMatch'), match: MATCH, name: v.nullable(v.string()) });

export const inMatch: Way<InMatch> = {
  submit: (state, { match }, text) => (standings(match).isOver ? step(state) : submitToGame(state, text)),
  next: (state, mode) => goOn(state, mode, withResult(mode.match, state.session.game)),
  nextLabel({ match }) {
    if (match.results.length + 1 >= match.rounds) return 'button.seeResult';
    return match.entries ? 'button.nextWord' : 'button.nextRound';
  },
  isUnderWay: ({ match }) => !standings(match).isOver,
  controls(usual, _, { match }) {
    const shares: Control[] = match.entries && match.players.length > 1 ? ['shareMatch'] : [];
    return [
      ...usual.filter((control) => control !== 'pick' && control !== 'toggleComputer'),
      ...shares,
      'endMatch',
    ];
  },
  banner({ match }, { stage }) {
    const { guesser, setter } = standings(match);
    const args = { place: placeIn(match), guesser: match.players[guesser] ?? '' };
    if (match.players.length === 1 || stage === 2) return args.place;
    return stage === 0 && setter !== null
      ? message('match.setting', { ...args, setter: match.players[setter] ?? '' })
      : message('match.guessing', args);
  },
  where({ match, name }) {
    const { round, rounds } = standings(match);
    return name === null
      ? message('continue.match', { round, rounds })
      : message('continue.list', { name, round, rounds });
  },
};

export function matchSession(
  match: Match,
  options: Options,
  name: string | null,
  link: string | null = null,
): Session {
  return { game: nextGame(match, options), mode: { kind: 'inMatch', match, name }, link };
}

/** The round at the reveal still counts. */
export function endMatch(state: State, mode: InMatch): Step {
  return goOn(state, mode, endEarly(withResult(mode.match, state.session.game)));
}

/** A link goes on remembering its whole list, and not a practice of some of it. */
export function replay(state: State, { match, name }: InMatch, entries: readonly Entry[]): Step {
  if (entries.length === 0) return step(state);
  const { link } = state.session;
  const again = matchOfList(match.players, entries, match.cluesShown);
  return step(
    withSession(
      state,
      matchSession(again, nextOptionsOf(state.session), name, entries === match.entries ? link : null),
    ),
  );
}

function goOn(state: State, { name }: InMatch, match: Match): Step {
  const { link } = state.session;
  return step(withSession(state, matchSession(match, nextOptionsOf(state.session), name, link)));
}

function placeIn(match: Match): Message {
  const { round, rounds } = standings(match);
  return message(match.entries ? 'match.word' : 'match.round', { round, rounds });
}
