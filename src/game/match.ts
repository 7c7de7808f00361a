// A match is a run of rounds. The scoring rule: one point for each secret that a player guesses.
import { message, Problem, type Message } from '../messages/message.ts';
import { startFromList } from './clue.ts';
import type { Entry, Game } from './game.ts';
import type { Options } from './options.ts';
import { newGame } from './stages.ts';
import { isLongerThan, tidy } from './text.ts';
import { view } from './view.ts';

export const MAX_PLAYERS = 6;
const MAX_NAME_CHARACTERS = 24;

export interface Result extends Entry {
  readonly won: boolean;
}

/** Plain data that survives JSON. Whose turn it is, and the scores, are derived from the results. */
export interface Match {
  readonly players: readonly string[];
  /** The secrets in playing order, or null when the players set them for each other. */
  readonly entries: readonly Entry[] | null;
  readonly cluesShown: boolean;
  readonly rounds: number;
  readonly results: readonly Result[];
}

export interface Standings {
  readonly scores: readonly { readonly name: string; readonly points: number }[];
  /** The round being played, counted from 1. */
  readonly round: number;
  readonly rounds: number;
  /** Indexes into `scores`. A list has no setter. */
  readonly guesser: number;
  readonly setter: number | null;
  readonly isOver: boolean;
  /** More than one on a draw. */
  readonly leaders: readonly string[];
  readonly missed: readonly Entry[];
}

/** Why these names can't play a match, or null if they can. */
function playersRefusalOf(names: readonly string[], fewest: number): Message | null {
  if (names.length < fewest || names.length > MAX_PLAYERS) {
    return message('players.count', { fewest, most: MAX_PLAYERS, given: names.length });
  }
  const players = names.map(tidy);
  if (players.includes('')) return message('players.unnamed');
  if (players.some((name) => isLongerThan(name, MAX_NAME_CHARACTERS))) {
    return message('players.nameTooLong', { limit: MAX_NAME_CHARACTERS });
  }
  const twice = players.find((name, index) => players.indexOf(name) !== index);
  return twice === undefined ? null : message('players.sameName', { name: twice });
}

/** A match in which each player sets `turnsEach` secrets for the next one. Throws a `Problem` for bad input. */
export function matchOfTurns(names: readonly string[], turnsEach: number): Match {
  if (!Number.isInteger(turnsEach) || turnsEach < 1) {
    throw new Problem(message('players.noTurns'));
  }
  const players = parsePlayers(names, 2);
  return { players, entries: null, cluesShown: true, rounds: players.length * turnsEach, results: [] };
}

/** A match over a list, in the order given. Throws a `Problem` for bad input. */
export function matchOfList(names: readonly string[], entries: readonly Entry[], cluesShown: boolean): Match {
  if (entries.length === 0) throw new Problem(message('players.noWords'));
  return { players: parsePlayers(names, 1), entries, cluesShown, rounds: entries.length, results: [] };
}

/** Scores a finished round. A round that is not finished changes nothing. */
export function withResult(match: Match, game: Game): Match {
  const { outcome, secret, clue } = view(game);
  if (secret === null || match.results.length >= match.rounds) return match;
  const literal = match.entries?.[match.results.length]?.literal;
  const result: Result = {
    word: secret,
    ...(clue === null ? {} : { clue }),
    ...(literal && { literal }),
    won: outcome === 'won',
  };
  return { ...match, results: [...match.results, result] };
}

/** Ends the match after the rounds played so far. */
export function endEarly(match: Match): Match {
  return { ...match, rounds: match.results.length };
}

/** The match's next round: in stage 1 from a list, else in stage 0 for the setter. */
export function nextGame(match: Match, options: Options): Game {
  const entry = match.results.length < match.rounds ? match.entries?.[match.results.length] : undefined;
  return entry ? startFromList(entry, options, match.cluesShown) : newGame(options);
}

export function standings({ players, entries, rounds, results }: Match): Standings {
  // When players set the secrets, the first sets and so the second guesses.
  const guesserOf = (round: number): number => (round + (entries ? 0 : 1)) % players.length;
  const scores = players.map((name, player) => ({
    name,
    points: results.filter(({ won }, round) => won && guesserOf(round) === player).length,
  }));
  const best = Math.max(...scores.map(({ points }) => points));
  return {
    scores,
    round: Math.min(results.length + 1, rounds),
    rounds,
    guesser: guesserOf(results.length),
    setter: entries ? null : results.length % players.length,
    isOver: results.length >= rounds,
    leaders: scores.filter(({ points }) => points === best).map(({ name }) => name),
    missed: results.filter(({ won }) => !won).map(({ won: _won, ...entry }) => entry),
  };
}

function parsePlayers(names: readonly string[], fewest: number): string[] {
  const refusal = playersRefusalOf(names, fewest);
  if (refusal !== null) throw new Problem(refusal);
  return names.map(tidy);
}
