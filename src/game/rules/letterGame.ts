// What the two letter games, classic and nine, have in common.
import { message, type Message, type MessageId } from '../../messages/message.ts';
import { capitals, letterName, reveals, type Slot } from '../letters.ts';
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
    const letters = tried.map((earlier) => letterName(earlier, round.language));
    return { message: message('guess.alreadyGuessed', { letters }) };
  }
  const uncovers = positionsOf(letter, round.secret);
  const name = letterName(letter, round.language);
  return {
    message:
      uncovers.length > 0
        ? message('guess.hit', { letter: name, times: uncovers.length })
        : message('guess.miss', { letter: name }),
    turn: { kind: 'letter', guess: [letter], correct: uncovers.length },
    uncovers,
    costs: uncovers.length === 0,
  };
}

export function letterStatus(round: Round, left: MessageId): Message {
  if (round.outcome === null) return message(left, { count: round.remaining ?? 0 });
  return message(round.outcome === 'won' ? 'status.saved' : 'status.hung');
}

export function letterEnding(round: Round, ranOut: MessageId): Message {
  const word = capitals(round.text, round.language);
  if (round.outcome === 'won') return message('ending.wordGuessed', { word, count: round.turns.length });
  return message(round.remaining === 0 ? ranOut : 'ending.gaveUpWord', { word });
}
