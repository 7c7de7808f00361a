// A game keeps only its secret and moves. All else comes from playing them again.
import type { Game, Move } from './game.ts';
import { isLetter, spell, type Slot } from './letters.ts';
import { RULE_SETS } from './rules/index.ts';
import { positionsOf } from './rules/letterGame.ts';
import type { Outcome, Round, RuleSet, Turn } from './rules/ruleSet.ts';

/** A round while its moves are being played. It changes only inside this file. */
interface Replay extends Round {
  visible: boolean[];
  turns: Turn[];
  given: Slot[];
  hints: number;
  remaining: number | null;
  outcome: Outcome | null;
}

/** A game's moves, played against its secret. Null in stage 0. */
export function roundOf({ options, secret: text, accepted = [], moves }: Game): Round | null {
  if (text === null) return null;
  const rules = RULE_SETS[options.rules];
  const secret = spell(text, options.language);
  const round: Replay = {
    language: options.language,
    text,
    secret,
    accepted,
    visible: secret.map((slot) => rules.guesses === 'letters' && !isLetter(slot)),
    turns: [],
    given: [],
    hints: 0,
    remaining: rules.limit(options.lives),
    outcome: null,
  };
  for (const move of moves) if (round.outcome === null) play(round, move, rules);
  return round;
}

/** The positions that a hint about this one uncovers: in a letter game, all that have its letter. */
export function hintedPositions({ secret }: Round, position: number, rules: RuleSet): number[] {
  const slot = secret[position];
  return slot && rules.guesses === 'letters' ? positionsOf(slot, secret) : [position];
}

function play(round: Replay, move: Move, rules: RuleSet): void {
  switch (move.kind) {
    case 'guess': {
      const { turn, uncovers = [], costs } = rules.judge(round, spell(move.text, round.language), move.text);
      if (!turn) return;
      round.turns.push(turn);
      if (round.remaining !== null && (costs || rules.hitsCost)) round.remaining--;
      return uncover(round, uncovers);
    }
    case 'uncover': {
      const slot = round.secret[move.position];
      if (!slot) return;
      round.hints++;
      round.given.push(slot);
      return uncover(round, hintedPositions(round, move.position, rules));
    }
    case 'advice':
      round.hints++;
      return;
    case 'giveUp':
      round.outcome = 'lost';
  }
}

function uncover(round: Replay, positions: readonly number[]): void {
  for (const position of positions) round.visible[position] = true;
  if (round.visible.every(Boolean)) round.outcome = 'won';
  else if (round.remaining === 0) round.outcome = 'lost';
}
