// A match is a run of rounds. A secret that is guessed scores one point or, where hints cost, two without a hint.
// In a match by turns, all teams play each word, and turns.ts scores it.
import { startFromList } from '../../game/clues/clue.ts';
import { newGame } from '../../game/game.ts';
import { isLongerThan, MAX_NAME_CHARACTERS, tidy } from '../../game/letters/text.ts';
import { parseForms } from '../../game/notation/forms.ts';
import type { Options } from '../../game/options.ts';
import { RULE_SETS } from '../../game/rules/index.ts';
import type { Spelling } from '../../game/spelling.ts';
import type { Entry, Game } from '../../game/types.ts';
import { countMisses, view, type View } from '../../game/view.ts';
import { message, Problem } from '../../messages/message.ts';
import { scoreTurns, type Turns } from './turns.ts';

export const MAX_PLAYERS = 6;

export interface Effort {
  readonly hints: number;
  readonly misses: number;
  /** Whether it was won on the last life. */
  readonly wasClose: boolean;
}

/** What is done with each word of a list: guess it, guess it and then spell it, or only spell it. */
export const TASKS = ['guess', 'both', 'spell'] as const;
export type Task = (typeof TASKS)[number];

export interface Result extends Entry {
  readonly won: boolean;
  /** Kept only in a match where hints cost. */
  readonly effort?: Effort;
  readonly spelling?: Spelling;
  /** In a match by turns: what each team scored, and which of them finished the word. */
  readonly points?: readonly number[];
  readonly finisher?: number;
}

/** Plain data that survives JSON. Whose turn it is, and the scores, are derived from the results. */
export interface Match {
  readonly players: readonly string[];
  /** The secrets in playing order, or null when the players set them for each other. */
  readonly entries: readonly Entry[] | null;
  readonly cluesShown: boolean;
  readonly rounds: number;
  readonly results: readonly Result[];
  readonly hintsCost?: true;
  /** All teams play every word, a guess at a time. */
  readonly byTurns?: true;
  /** The team that has the first turn, to guess or to set. Without it, the first team does. */
  readonly opener?: number;
  /** Who guesses in each round of a practice. Its turns may be uneven, so it has no winner. */
  readonly guessers?: readonly number[];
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

/** The names, tidied. Throws a `Problem` if they can't play a match. */
function parsePlayers(names: readonly string[], fewest: number): string[] {
  if (names.length < fewest || names.length > MAX_PLAYERS) {
    throw new Problem(message('players.count', { fewest, most: MAX_PLAYERS, given: names.length }));
  }
  const players = names.map(tidy);
  if (players.includes('')) throw new Problem(message('players.unnamed'));
  if (players.some((name) => isLongerThan(name, MAX_NAME_CHARACTERS))) {
    throw new Problem(message('players.nameTooLong', { limit: MAX_NAME_CHARACTERS }));
  }
  const twice = players.find((name, index) => players.indexOf(name) !== index);
  if (twice !== undefined) throw new Problem(message('players.sameName', { name: twice }));
  return players;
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

/** One player's go at a list. A match needs a name for each player, but this one is never shown. */
export function matchAlone(entries: readonly Entry[], cluesShown: boolean): Match {
  return { ...matchOfList(['1'], entries, cluesShown), hintsCost: true };
}

/** Scores a finished round. A round that is not finished changes nothing. */
export function withResult(match: Match, game: Game): Match {
  const { outcome, secret, clue } = view(game);
  if (secret === null || match.results.length >= match.rounds) return match;
  if (game.round !== undefined && isScored(match, game)) return match;
  const turns = match.byTurns && turnsIn(match, game);
  const literal = match.entries?.[match.results.length]?.literal;
  const result: Result = {
    word: secret,
    ...(clue === null ? {} : { clue }),
    ...(literal && { literal }),
    won: outcome === 'won',
    ...(turns && { points: turns.points }),
    ...(turns && turns.finisher !== null && { finisher: turns.finisher }),
  };
  return {
    ...match,
    results: [...match.results, match.hintsCost ? { ...result, effort: effortIn(view(game)) } : result],
  };
}

function effortIn(played: View): Effort {
  const { hintCount, outcome, remaining, rules } = played;
  return {
    hints: hintCount,
    misses: countMisses(played),
    // Where hits cost, the winning guess is spent too.
    wasClose: outcome === 'won' && remaining === (RULE_SETS[rules].hitsCost ? 0 : 1),
  };
}

/** Ends the match after the rounds played so far. */
export function endEarly(match: Match): Match {
  return { ...match, rounds: match.results.length };
}

/** The match's next round: in stage 1 from a list, else in stage 0 for the setter. */
export function nextGame(match: Match, options: Options): Game {
  const entry = match.results.length < match.rounds ? match.entries?.[match.results.length] : undefined;
  const game = entry ? startFromList(entry, options, match.cluesShown) : newGame(options);
  return match.byTurns ? { ...game, round: match.results.length } : game;
}

/** Who guesses a round's word or, by turns, starts it. */
export function guesserIn({ players, entries, guessers, opener = 0 }: Match, round: number): number {
  // When players set the secrets, the first sets and so the second guesses.
  return guessers?.[round] ?? (opener + round + (entries ? 0 : 1)) % players.length;
}

function setterIn({ players, entries, opener = 0 }: Match, round: number): number | null {
  return entries ? null : (opener + round) % players.length;
}

/** A game, played by turns as a round of this match. */
export function turnsIn(match: Match, game: Game, round: number = match.results.length): Turns {
  const teams = match.players.length;
  return scoreTurns(game, { teams, starter: guesserIn(match, round), setter: setterIn(match, round) });
}

/** Whether the results hold this game already. One that `nextGame` did not make is told by its word and points. */
function isScored(match: Match, game: Game): boolean {
  const { secret } = view(game);
  const round = match.results.length - 1;
  const last = match.results[round];
  if (!last || last.word !== secret) return false;
  if (game.round !== undefined) return game.round === round;
  return turnsIn(match, game, round).points.join() === last.points?.join();
}

/** The word alone, without what a result or a card adds to it. */
export function toEntry({ word, clue, literal, synonyms }: Entry): Entry {
  return { word, ...(clue && { clue }), ...(literal && { literal }), ...(synonyms && { synonyms }) };
}

/** By turns, the game in play adds its points so far and says whose turn it is. */
export function standings(match: Match, game?: Game): Standings {
  const { players, rounds, results } = match;
  const isLive = match.byTurns && game && results.length < rounds && !isScored(match, game);
  const live = isLive ? turnsIn(match, game) : null;
  const pointsFor = ({ won, effort }: Result): number => (won ? (effort?.hints === 0 ? 2 : 1) : 0);
  const scores = players.map((name, player) => ({
    name,
    points: results.reduce(
      (sum, result, round) =>
        sum + (result.points?.[player] ?? (guesserIn(match, round) === player ? pointsFor(result) : 0)),
      live?.points[player] ?? 0,
    ),
  }));
  const best = Math.max(...scores.map(({ points }) => points));
  return {
    scores,
    round: Math.min(results.length + 1, rounds),
    rounds,
    guesser: live?.guesser ?? guesserIn(match, results.length),
    setter: setterIn(match, results.length),
    isOver: results.length >= rounds,
    leaders: scores.filter(({ points }) => points === best).map(({ name }) => name),
    missed: results.filter(({ won }) => !won).map(toEntry),
  };
}

type Scored = Pick<Result, 'won' | 'spelling'> | null | undefined;

/** Which words count for one player's score: those spelt right at the first try or, with no spelling, those guessed. */
export function markRight(words: readonly Scored[]): boolean[] {
  const isSpelt = words.some((word) => word?.spelling);
  return words.map((word) => (isSpelt ? word?.spelling?.isRight : word?.won) ?? false);
}

export function countRight(words: readonly Scored[]): number {
  return markRight(words).filter(Boolean).length;
}

/** Missed, misspelt, or won only with hints or on the last life. */
export function isHard({ won, effort, spelling }: Pick<Result, 'won' | 'effort' | 'spelling'>): boolean {
  return (
    !won || spelling?.isRight === false || (effort !== undefined && (effort.hints > 0 || effort.wasClose))
  );
}

/** A secret that a player typed has no notes or choices, so as a list's entry it must stay whole. */
function asPlayed({ entries }: Match, result: Result): Result {
  return entries === null && parseForms(result).word !== result.word ? { ...result, literal: true } : result;
}

export function findHardWords(match: Match): Entry[] {
  return match.results.filter(isHard).map((result) => toEntry(asPlayed(match, result)));
}

/** Each hard word goes back to whoever began it. A list stays by turns, but nobody is handed a secret that they set. */
export function makePractice(match: Match): Match {
  const entries = findHardWords(match);
  const guessers = match.results.flatMap((result, round) =>
    isHard(result) ? [guesserIn(match, round)] : [],
  );
  const { byTurns: _, ...oneTeamToAWord } = match;
  return {
    ...(match.entries ? match : oneTeamToAWord),
    entries,
    guessers,
    rounds: entries.length,
    results: [],
  };
}
