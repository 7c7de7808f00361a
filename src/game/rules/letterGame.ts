// What the two letter games, classic and nine, have in common.
import { capitals, letterName, reveals, type Slot } from '../letters.ts';
import { messages } from '../messages.ts';
import type { Round, Verdict } from './ruleSet.ts';

/** The positions of the secret that a letter uncovers. */
export function positionsOf(letter: Slot, secret: readonly Slot[]): number[] {
  return secret.flatMap((slot, position) => (reveals(letter, slot) ? [position] : []));
}

export function triedLetters(round: Round): Slot[] {
  return [...round.turns.flatMap((turn) => (turn.kind === 'letter' ? turn.guess : [])), ...round.given];
}

/** Judges one letter. As it stands, a miss costs and a hit does not. */
export function judgeLetter(round: Round, letter: Slot): Verdict {
  const tried = triedLetters(round);
  if (tried.some((earlier) => reveals(earlier, letter))) {
    return { message: messages.alreadyGuessed(tried.map((earlier) => letterName(earlier, round.language))) };
  }
  const uncovers = positionsOf(letter, round.secret);
  const name = letterName(letter, round.language);
  return {
    message: uncovers.length > 0 ? messages.hit(name, uncovers.length) : messages.miss(name),
    turn: { kind: 'letter', guess: [letter], correct: uncovers.length },
    uncovers,
    costs: uncovers.length === 0,
  };
}

export function letterStatus(round: Round, left: (remaining: number) => string): string {
  if (round.outcome === null) return left(round.remaining ?? 0);
  return round.outcome === 'won' ? messages.saved : messages.hung;
}

export function letterEnding(round: Round, ranOut: (word: string) => string): string {
  const word = capitals(round.text, round.language);
  if (round.outcome === 'won') return messages.wordGuessed(word, round.turns.length);
  return round.remaining === 0 ? ranOut(word) : messages.gaveUpWord(word);
}
