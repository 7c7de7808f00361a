// Works out the state of a round by replaying its moves against its secret.
import type { Game, Move } from './types.ts';
import { isLetter, toSlots } from './letters/slots.ts';
import { RULE_SETS } from './rules/index.ts';
import { findPositions } from './rules/letterGame.ts';
import type { Round, RuleSet } from './rules/ruleSet.ts';

/** A round while its moves are being played. It changes only inside this file. */
type Replay = { -readonly [Field in keyof Round]: Round[Field] };

/** A game's moves, played against its secret. Null in stage 0. */
export function replay({ options, secret: text, accepted = [], synonyms = [], moves }: Game): Round | null {
  if (text === null) return null;
  const rules = RULE_SETS[options.rules];
  const secret = toSlots(text, options.language);
  const round: Replay = {
    language: options.language,
    text,
    secret,
    accepted,
    synonyms,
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
  return slot && rules.guesses === 'letters' ? findPositions(slot, secret) : [position];
}

function play(round: Replay, move: Move, rules: RuleSet): void {
  switch (move.kind) {
    case 'guess': {
      const { turn, uncovers, costs } = rules.judge(round, toSlots(move.text, round.language), move.text);
      if (!turn) return;
      round.turns = [...round.turns, turn];
      if (round.remaining !== null && (costs || rules.hitsCost)) round.remaining--;
      return uncover(round, uncovers ?? []);
    }
    case 'uncover': {
      const slot = round.secret[move.position];
      if (!slot) return;
      round.hints++;
      round.given = [...round.given, slot];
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
  round.visible = round.visible.map((isVisible, position) => isVisible || positions.includes(position));
  if (round.visible.every(Boolean)) round.outcome = 'won';
  else if (round.remaining === 0) round.outcome = 'lost';
}
