// The rules of the nine-guess game.
import { message } from '../../messages/message.ts';
import { isLetter, isOneCharacter, letterName, type Slot } from '../letters/slots.ts';
import { judgeLetter, letterEnding, letterStatus } from './letterGame.ts';
import type { RuleSet } from './ruleSet.ts';

const GUESSES = 9;

const isSpace = (slot: Slot): boolean => slot.identity === ' ';

/** Nine single letters, hit or miss, to find a word that repeats none. */
export const nine: RuleSet = {
  guesses: 'letters',
  secretPrompt: message('prompt.enterWord'),
  secretAdvice: message('rules.nine.advice'),
  blank: '-',
  hitsCost: true,
  forbidsRepeats: true,
  limit: () => GUESSES,
  refuse(secret, language) {
    if (secret.some(isSpace)) return message('refusal.oneWordOnly');
    const other = secret.find((slot) => !isLetter(slot));
    if (other) return message('refusal.lettersOnly', { other: other.shown });
    if (secret.length > GUESSES) return message('refusal.tooManyLetters', { length: secret.length });
    const names = secret.map((slot) => letterName(slot, language));
    const letter = names.find((name, position) => names.indexOf(name) < position);
    return letter ? message('refusal.repeatedLetter', { letter }) : null;
  },
  guessPrompt: () => message('prompt.guessLetter'),
  judge(round, guess) {
    const typed = guess.filter((slot) => !isSpace(slot));
    if (!isOneCharacter(typed)) return { message: message('guess.oneCharacterOnly') };
    if (!typed.every(isLetter)) return { message: message('guess.notALetter') };
    return judgeLetter(round, typed);
  },
  status: (round) => letterStatus(round, 'status.guessesLeft'),
  ending: (round) => letterEnding(round, 'ending.outOfGuesses'),
};
