// What the two letter games, classic and nine, have in common.
import { message, type Message } from '../../messages/message.ts';
import { capitals, joinSlots, letterName, reveals, toSlots, type Slot } from '../letters/slots.ts';
import type { Round, Verdict } from './ruleSet.ts';

/** The positions of the secret that a letter uncovers. */
export function findPositions(letter: Slot, secret: readonly Slot[]): number[] {
  return secret.flatMap((slot, position) => (reveals(letter, slot) ? [position] : []));
}

export function triedLetters(round: Round): Slot[] {
  return round.turns.flatMap((turn) => (turn.kind === 'letter' ? turn.guess : []));
}

/**
 * Judges one typed letter. A miss costs a life or a guess.
 * One that plays as two, like œ, tries both in a single guess, and misses only if both do.
 */
export function judgeLetter(round: Round, typed: readonly Slot[]): Verdict {
  const letterNames = (slots: readonly Slot[]): string[] =>
    slots.map((slot) => letterName(slot, round.language));
  const tried = triedLetters(round);
  const isAmong = (slots: readonly Slot[], letter: Slot): boolean =>
    slots.some((slot) => reveals(slot, letter));
  const untried = typed.filter(
    (letter, index) => !isAmong([...tried, ...round.given, ...typed.slice(0, index)], letter),
  );
  if (untried.length === 0) {
    const [letter] = letterNames(typed.filter((each) => !isAmong(tried, each)));
    if (letter) return { message: message('guess.alreadyHinted', { letter }) };
    return { message: message('guess.alreadyGuessed', { letters: letterNames(tried) }) };
  }

  const hits = untried.filter((letter) => findPositions(letter, round.secret).length > 0);
  const guess = hits.length > 0 ? hits : untried;
  const uncovers = hits.flatMap((letter) => findPositions(letter, round.secret));
  return {
    message: describeLetterGuess(letterNames(guess), uncovers.length),
    turn: { kind: 'letter', guess, correct: uncovers.length },
    uncovers,
    costs: uncovers.length === 0,
  };
}

function describeLetterGuess(letters: readonly string[], times: number): Message {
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

const unpunctuated = (slots: readonly Slot[]): string =>
  joinSlots(slots.filter(({ identity }) => !/^[\p{P} =]/u.test(identity)));

/** Whether a guess is an accepted form other than the board's, which each rule set judges in its own way. */
export function isOtherForm({ accepted, secret, language }: Round, guess: readonly Slot[]): boolean {
  const typed = unpunctuated(guess);
  return accepted.some((form) => {
    const slots = toSlots(form, language);
    return typed === unpunctuated(secret)
      ? slots.length !== secret.length && joinSlots(slots) === joinSlots(guess)
      : typed !== '' && typed === unpunctuated(slots);
  });
}
