import type { Move } from './game.ts';
import { isLetter, letterName, spell } from './letters.ts';
import type { Options } from './options.ts';
import { RULE_SETS } from './rules/index.ts';
import { positionsOf } from './rules/letterGame.ts';
import type { PastGuess, Round, RuleSet, Turn, Verdict } from './rules/ruleSet.ts';

/** The round before any move. */
export function firstRound(
  text: string,
  { rules: name, language, lives }: Options,
  accepted: readonly string[] = [],
): Round {
  const rules = RULE_SETS[name];
  const secret = spell(text, language);
  return {
    language,
    text,
    secret,
    accepted,
    visible: secret.map((slot) => rules.guesses === 'letters' && !isLetter(slot)),
    turns: [],
    history: [],
    given: [],
    remaining: rules.limit(lives),
    outcome: null,
  };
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
  const history = round.history.concat(asSeen(turn, round.language));
  return uncover({ ...round, turns: round.turns.concat(turn), history, remaining }, uncovers);
}

/** Frozen, because views share it. */
function asSeen({ kind, guess, correct }: Turn, language: string): PastGuess {
  const letters = guess.map((slot) => (kind === 'letter' ? letterName(slot, language) : slot.shown));
  return Object.freeze({ kind, letters: Object.freeze(letters), correct });
}

function uncover(round: Round, positions: readonly number[]): Round {
  const visible = round.visible.map((already, position) => already || positions.includes(position));
  if (visible.every(Boolean)) return { ...round, visible, outcome: 'won' };
  return { ...round, visible, outcome: round.remaining === 0 ? 'lost' : null };
}
