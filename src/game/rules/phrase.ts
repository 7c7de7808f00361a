// The rules of the phrase game.
import { message } from '../../messages/message.ts';
import { isOtherForm } from './letterGame.ts';
import type { RuleSet } from './ruleSet.ts';

/** Whole guesses without limit, answered only by how many characters are in place. */
export const phrase: RuleSet = {
  guesses: 'phrases',
  secretPrompt: message('prompt.enterPhrase'),
  secretAdvice: message('rules.phrase.advice'),
  blank: '_',
  limit: () => null,
  refuse: () => null,
  guessPrompt: ({ secret }) => message('prompt.guessPhrase', { length: secret.length }),
  judge(round, typed) {
    const { secret } = round;
    if (typed.length === 0) return { message: message('guess.empty') };
    // Phones add a space after a word.
    const lastVisible = typed.findLastIndex((slot) => slot.identity !== ' ');
    const guess = typed.slice(0, Math.max(secret.length, lastVisible + 1));
    const isAccepted = isOtherForm(round, guess);
    if (!isAccepted && guess.length !== secret.length) {
      return { message: message('guess.wrongLength'), turn: { kind: 'phrase', guess, correct: null } };
    }
    const correct = isAccepted
      ? secret.length
      : guess.filter((slot, position) => slot.identity === secret[position]?.identity).length;
    return {
      message: message('guess.inPlace', { correct, length: secret.length }),
      turn: { kind: 'phrase', guess, correct },
      uncovers: correct === secret.length ? secret.map((_, position) => position) : [],
    };
  },
  status({ outcome, turns }) {
    if (outcome === null) return message('status.guessesSoFar', { count: turns.length });
    return message(outcome === 'won' ? 'status.solved' : 'status.unsolved');
  },
  ending: ({ outcome, text, turns }) =>
    outcome === 'won'
      ? message('ending.phraseGuessed', { phrase: text, count: turns.length })
      : message('ending.gaveUpPhrase', { phrase: text }),
};
