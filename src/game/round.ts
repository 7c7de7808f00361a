import type { Game, Move } from './game.ts';
import { isLetter, spell } from './letters.ts';
import { RULE_SETS } from './rules/index.ts';
import { positionsOf } from './rules/letterGame.ts';
import type { Round, RuleSet, Verdict } from './rules/ruleSet.ts';

/** Replays a game's moves against its secret. Null in stage 0. */
export function roundOf({ options, secret: text, moves }: Game): Round | null {
  if (text === null) return null;
  const rules = RULE_SETS[options.rules];
  const secret = spell(text, options.language);
  const start: Round = {
    language: options.language,
    text,
    secret,
    visible: secret.map((slot) => rules.guesses === 'letters' && !isLetter(slot)),
    turns: [],
    given: [],
    remaining: rules.limit(options.lives),
    outcome: null,
  };
  return moves.reduce((round, move) => afterMove(round, move, rules), start);
}

export function afterMove(round: Round, move: Move, rules: RuleSet): Round {
  if (round.outcome !== null) return round;
  switch (move.kind) {
    case 'guess':
      return afterVerdict(round, rules.judge(round, spell(move.text, round.language)));
    case 'uncover': {
      const slot = round.secret[move.position];
      if (!slot) return round;
      if (rules.guesses === 'phrases') return uncover(round, [move.position]);
      return uncover({ ...round, given: [...round.given, slot] }, positionsOf(slot, round.secret));
    }
    case 'advice':
      return round;
    case 'giveUp':
      return { ...round, outcome: 'lost' };
  }
}

export function afterVerdict(round: Round, { turn, uncovers = [], costs = false }: Verdict): Round {
  if (!turn) return round;
  const remaining = round.remaining === null || !costs ? round.remaining : round.remaining - 1;
  return uncover({ ...round, turns: [...round.turns, turn], remaining }, uncovers);
}

function uncover(round: Round, positions: readonly number[]): Round {
  const visible = round.visible.map((already, position) => already || positions.includes(position));
  if (visible.every(Boolean)) return { ...round, visible, outcome: 'won' };
  return { ...round, visible, outcome: round.remaining === 0 ? 'lost' : null };
}
