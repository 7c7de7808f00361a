// A round is derived from its moves. Remembering the last few spares replaying them all at every guess.
import type { Game, Move } from './game.ts';
import { afterMove, firstRound } from './round.ts';
import { RULE_SETS } from './rules/index.ts';
import type { Round } from './rules/ruleSet.ts';

/** Enough to look back a few moves, without keeping every round of a long game. */
const ROUNDS_KEPT = 8;

type AnyMove = Pick<Move, 'kind'> & { readonly text?: string; readonly position?: number };

interface Trail {
  /** The options and the secret that it was played with. */
  readonly setup: string;
  /** What each move was when it was played, since a caller may change its own game afterwards. */
  readonly played: AnyMove[];
  /** By the number of moves made. */
  readonly rounds: Map<number, Round>;
}

/** Filed under a game's first move, which all its later states share, and forgotten with it. */
const trails = new WeakMap<Move, Trail>();

/** A game's moves, played against its secret. Null in stage 0. */
export function roundOf({ options, secret, moves }: Game): Round | null {
  if (secret === null) return null;
  const [first] = moves;
  if (!first) return firstRound(secret, options);

  const setup = [options.rules, options.language, options.lives, secret].join();
  let trail = trails.get(first);
  let done = trail?.setup === setup ? sharedLength(trail.played, moves) : 0;
  let round = trail?.rounds.get(done);
  if (!trail || !round) {
    trail = { setup, played: [], rounds: new Map() };
    trails.set(first, trail);
    [done, round] = [0, firstRound(secret, options)];
  }
  for (const move of moves.slice(done)) {
    round = afterMove(round, move, RULE_SETS[options.rules]);
    trail.played.splice(done++, Infinity, { ...move });
    trail.rounds.set(done, round).delete(done - ROUNDS_KEPT);
  }
  return round;
}

function sharedLength(played: readonly AnyMove[], moves: readonly AnyMove[]): number {
  const differs = moves.findIndex(({ kind, text, position }, index) => {
    const known = played[index];
    return known?.kind !== kind || known.text !== text || known.position !== position;
  });
  return differs < 0 ? moves.length : differs;
}
