// What the two letter games, classic and nine, have in common.
import { message, type Message } from '../../messages/message.ts';
import { capitals, letterName, reveals, type Slot } from '../letters.ts';
import type { Round, Verdict } from './ruleSet.ts';

/** The positions of the secret that a letter uncovers. */
export function positionsOf(letter: Slot, secret: readonly Slot[]): number[] {
  return secret.flatMap((slot, position) => (reveals(letter, slot) ? [position] : []));
}

export function triedLetters(round: Round): Slot[] {
  return round.turns.flatMap((turn) => (turn.kind === 'letter' ? turn.guess : []));
}

/**
 * Judges one typed letter. As it stands, a miss costs and a hit does not.
 * One that plays as two, like œ, tries both in a single guess, and misses only if both do.
 */
export function judgeLetter(round: Round, typed: readonly Slot[]): Verdict {
  const namesOf = (slots: readonly Slot[]): string[] => slots.map((slot) => letterName(slot, round.language));
  const tried = triedLetters(round);
  const isAmong = (slots: readonly Slot[], letter: Slot): boolean =>
    slots.some((slot) => reveals(slot, letter));
  const untried = typed.filter(
    (letter, index) => !isAmong([...tried, ...round.given, ...typed.slice(0, index)], letter),
  );
  if (untried.length === 0) {
    const [letter] = namesOf(typed.filter((each) => !isAmong(tried, each)));
    if (letter) return { message: message('guess.alreadyHinted', { letter }) };
    return { message: message('guess.alreadyGuessed', { letters: namesOf(tried) }) };
  }

  const hits = untried.filter((letter) => positionsOf(letter, round.secret).length > 0);
  const guess = hits.length > 0 ? hits : untried;
  const uncovers = hits.flatMap((letter) => positionsOf(letter, round.secret));
  return {
    message: answerTo(namesOf(guess), uncovers.length),
    turn: { kind: 'letter', guess, correct: uncovers.length },
    uncovers,
    costs: uncovers.length === 0,
  };
}

function answerTo(letters: readonly string[], times: number): Message {
  const [letter = '', another] = letters;
  if (another) return message(times > 0 ? 'guess.hits' : 'guess.misses', { letters });
  return times > 0 ? message('guess.hit', { letter, times }) : message('guess.miss', { letter });
}

export function letterStatus(round: Round, left: 'status.livesLeft' | 'status.guessesLeft'): Message {
  if (round.outcome === null) return message(left, { count: round.remaining ?? 0 });
  return message(round.outcome === 'won' ? 'status.saved' : 'status.hung');
}

export function letterEnding(round: Round, ranOut: 'ending.outOfLives' | 'ending.outOfGuesses'): Message {
  const word = capitals(round.text, round.language);
  if (round.outcome === 'won') return message('ending.wordGuessed', { word, count: round.turns.length });
  return message(round.remaining === 0 ? ranOut : 'ending.gaveUpWord', { word });
}
