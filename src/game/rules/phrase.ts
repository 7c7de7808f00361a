import { messages } from '../messages.ts';
import type { RuleSet } from './ruleSet.ts';

/** Whole guesses without limit, answered only by how many characters are in place. */
export const phrase: RuleSet = {
  guesses: 'phrases',
  secretPrompt: messages.enterPhrase,
  secretAdvice: messages.phraseAdvice,
  blank: '_',
  limit: () => null,
  refuse: () => null,
  guessPrompt: ({ secret }) => messages.guessPhrase(secret.length),
  judge({ secret }, typed) {
    if (typed.length === 0) return { message: messages.emptyGuess };
    // Phones add a space after a word.
    const lastVisible = typed.findLastIndex((slot) => slot.identity !== ' ');
    const guess = typed.slice(0, Math.max(secret.length, lastVisible + 1));
    if (guess.length !== secret.length) {
      return { message: messages.wrongLength, turn: { kind: 'phrase', guess, correct: null } };
    }
    const correct = guess.filter((slot, position) => slot.identity === secret[position]?.identity).length;
    return {
      message: messages.inPlace(correct, secret.length),
      turn: { kind: 'phrase', guess, correct },
      uncovers: correct === secret.length ? secret.map((_, position) => position) : [],
    };
  },
  status({ outcome, turns }) {
    if (outcome === null) return messages.guessesSoFar(turns.length);
    return outcome === 'won' ? messages.solved : messages.unsolved;
  },
  ending: ({ outcome, text, turns }) =>
    outcome === 'won' ? messages.phraseGuessed(text, turns.length) : messages.gaveUpPhrase(text),
};
