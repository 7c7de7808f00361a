// The interface that every rule set implements, and the types that it works with.
import type { Message } from '../../messages/message.ts';
import type { Slot } from '../letters/slots.ts';

export type Outcome = 'won' | 'lost';

/** A guess that counted, as the guesser sees it. */
export interface PastGuess {
  readonly kind: 'letter' | 'word' | 'phrase';
  /** The guess in capitals, one string to a slot. */
  readonly letters: readonly string[];
  /** The slots that a letter or word uncovered, or those in place in a phrase; null for a wrong length. */
  readonly correct: number | null;
}

/** The same, as the rules see it. */
export type Turn = Omit<PastGuess, 'letters'> & { readonly guess: readonly Slot[] };

/** What a rule set may look at. It is derived from a game's secret and moves. */
export interface Round {
  readonly language: string;
  /** The secret as typed. */
  readonly text: string;
  readonly secret: readonly Slot[];
  /** The other forms of a list's entry. */
  readonly accepted: readonly string[];
  readonly synonyms: readonly string[];
  readonly visible: readonly boolean[];
  readonly turns: readonly Turn[];
  /** Letters that hints gave away. */
  readonly given: readonly Slot[];
  readonly hints: number;
  readonly remaining: number | null;
  readonly outcome: Outcome | null;
}

/** The answer to a guess. Without a turn, the guess is free. */
export interface Verdict {
  readonly message: Message | null;
  readonly turn?: Turn;
  /** The positions that it uncovers. The round is won when none is left. */
  readonly uncovers?: readonly number[];
  /** Whether it uses up a life or a guess. */
  readonly costs?: boolean;
}

/** All that differs between rule sets. The stages, hints and giving up are shared. */
export interface RuleSet {
  /** Whether the guesser finds letters, with keys, compares whole phrases, or spells a word unseen. */
  readonly guesses: 'letters' | 'phrases' | 'spellings';
  readonly secretPrompt: Message;
  readonly secretAdvice: Message;
  /** Stands for a hidden slot. */
  readonly blank: string;
  /** Whether a right guess uses up a guess too. */
  readonly hitsCost?: true;
  /** Whether `refuse` lets no letter appear twice, which a guesser can use. */
  readonly forbidsRepeats?: true;
  /** How many costly guesses lose the round, or null for no limit. */
  limit(lives: number): number | null;
  /** Why this secret can't be played, or null if it can. */
  refuse(secret: readonly Slot[], language: string): Message | null;
  guessPrompt(round: Round): Message;
  /** `guess` is the slots of `text`. */
  judge(round: Round, guess: readonly Slot[], text: string): Verdict;
  status(round: Round): Message;
  /** The message for a round that is over. */
  ending(round: Round): Message;
}
