// One word played by turns: the turn passes with every counted guess, and what a guess uncovers scores.
import type { Game } from '../../game/types.ts';
import { replay } from '../../game/replay.ts';
import { RULE_SETS } from '../../game/rules/index.ts';

const FOR_FINISHING = 2;
/** Where no letters are found on the way, finishing is all that scores. */
const FOR_SOLVING = 3;

/** Who plays a word. Teams are counted from 0. */
export interface Seating {
  readonly teams: number;
  readonly starter: number;
  /** Sits the word out. */
  readonly setter: number | null;
}

export interface ScoredGuess {
  readonly team: number;
  readonly points: number;
  /** What the setter gets for it, if there is one. */
  readonly toSetter: number;
}

export interface Turns {
  readonly guesses: readonly ScoredGuess[];
  /** For each team. */
  readonly points: readonly number[];
  /** Whose turn it is. */
  readonly guesser: number;
  /** The team whose guess won the word. */
  readonly finisher: number | null;
}

/** All is derived from the game's moves, so taking a move back takes back its points and its turn. */
export function scoreTurns(game: Game, { teams, starter, setter }: Seating): Turns {
  const seats = Array.from({ length: teams }, (_, step) => (starter + step) % teams);
  const order = seats.filter((team) => team !== setter);
  const teamAt = (turn: number): number => order[turn % order.length] ?? starter;

  const { turns = [], outcome = null } = replay(game) ?? {};
  const hasLetters = RULE_SETS[game.options.rules].guesses === 'letters';
  const uncovered = hasLetters ? uncoveredByGuesses(game) : [];
  const winning = outcome === 'won' ? turns.length - 1 : null;
  const bonus = hasLetters ? FOR_FINISHING : FOR_SOLVING;
  const guesses = turns.map(({ correct }, turn) => ({
    team: teamAt(turn),
    points: (uncovered[turn] ?? 0) + (turn === winning ? bonus : 0),
    toSetter: hasLetters && setter !== null && correct === 0 ? 1 : 0,
  }));
  const countPoints = (team: number): number =>
    guesses.reduce(
      (sum, guess) => sum + (team === guess.team ? guess.points : team === setter ? guess.toSetter : 0),
      0,
    );
  return {
    guesses,
    points: Array.from({ length: teams }, (_, team) => countPoints(team)),
    guesser: teamAt(turns.length),
    finisher: winning === null ? null : teamAt(winning),
  };
}

/** For each counted guess, how many hidden slots it uncovered. */
function uncoveredByGuesses(game: Game): number[] {
  const after = (count: number): { guesses: number; shown: number } => {
    const { turns = [], visible = [] } = replay({ ...game, moves: game.moves.slice(0, count) }) ?? {};
    return { guesses: turns.length, shown: visible.filter(Boolean).length };
  };
  const uncovered: number[] = [];
  let before = after(0);
  for (const index of game.moves.keys()) {
    const now = after(index + 1);
    if (now.guesses > before.guesses) uncovered.push(now.shown - before.shown);
    before = now;
  }
  return uncovered;
}
