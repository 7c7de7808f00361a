import { isLetter, letterName, type Slot } from '../letters.ts';
import { messages } from '../messages.ts';
import { judgeLetter, letterEnding, letterStatus } from './letterGame.ts';
import type { RuleSet } from './ruleSet.ts';

const GUESSES = 9;

const isSpace = (slot: Slot): boolean => slot.identity === ' ';

/** Nine single letters, hit or miss, to find a word that repeats none. */
export const nine: RuleSet = {
  guesses: 'letters',
  secretPrompt: messages.enterWord,
  secretAdvice: messages.nineAdvice,
  blank: '-',
  limit: () => GUESSES,
  refuse(secret, language) {
    if (secret.some(isSpace)) return messages.oneWordOnly;
    const other = secret.find((slot) => !isLetter(slot));
    if (other) return messages.lettersOnly(other.shown);
    if (secret.length > GUESSES) return messages.tooManyLetters(secret.length);
    const repeated = secret.find((slot, position) =>
      secret.slice(0, position).some((earlier) => earlier.identity === slot.identity),
    );
    return repeated ? messages.repeatedLetter(letterName(repeated, language)) : null;
  },
  guessPrompt: () => messages.guessLetter,
  judge(round, guess) {
    const [only, extra] = guess.filter((slot) => !isSpace(slot));
    if (!only || extra) return { message: messages.oneCharacterOnly };
    if (!isLetter(only)) return { message: messages.notALetter };
    return { ...judgeLetter(round, only), costs: true };
  },
  status: (round) => letterStatus(round, messages.guessesLeft),
  ending: (round) => letterEnding(round, messages.outOfGuesses),
};
