// A round is derived from its moves. Remembering the last few spares replaying them all at every guess.
import type { Game, Move } from './game.ts';
import { afterMove, firstRound } from './round.ts';
import { RULE_SETS } from './rules/index.ts';
import type { Round } from './rules/ruleSet.ts';

/** Enough to look back a few moves, without keeping every round of a long game. */
const ROUNDS_KEPT = 8;

type Mark = string | number | boolean;

interface Trail {
  /** The options and the secret that it was played with. */
  readonly setup: string;
  /** What each move was when it was played, since a caller may change its own game afterwards. */
  readonly played: Mark[];
  /** By the number of moves made. */
  readonly rounds: Map<number, Round>;
}

/** Filed under a game's first move, which all its later states share, and forgotten with it. */
const trails = new WeakMap<Move, Trail>();

/** A game's moves, played against its secret. Null in stage 0. */
export function roundOf({ options, secret, accepted = [], moves }: Game): Round | null {
  if (secret === null) return null;
  const [first] = moves;
  if (!first) return firstRound(secret, options, accepted);

  const setup = [options.rules, options.language, options.lives, secret, ...accepted].join('\0');
  let trail = trails.get(first);
  let done = trail?.setup === setup ? sharedLength(trail.played, moves) : 0;
  let round = trail?.rounds.get(done);
  if (!trail || !round) {
    trail = { setup, played: [], rounds: new Map() };
    trails.set(first, trail);
    [done, round] = [0, firstRound(secret, options, accepted)];
  }
  for (const move of moves.slice(done)) {
    round = afterMove(round, move, RULE_SETS[options.rules]);
    trail.played.splice(done++, Infinity, markOf(move));
    trail.rounds.set(done, round).delete(done - ROUNDS_KEPT);
  }
  return round;
}

function sharedLength(played: readonly Mark[], moves: readonly Move[]): number {
  let length = 0;
  for (const move of moves) {
    if (played[length] !== markOf(move)) break;
    length++;
  }
  return length;
}

/** All that a move's effect depends on, as one value that is quick to compare. */
function markOf(move: Move): Mark {
  if (move.kind === 'guess') return move.text;
  return move.kind === 'uncover' ? move.position : move.kind === 'giveUp';
}
