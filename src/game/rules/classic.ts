import { message } from '../../messages/message.ts';
import { isLetter, isOneCharacter, spelling, type Slot } from '../letters.ts';
import { tidy } from '../text.ts';
import { judgeLetter, letterEnding, letterStatus } from './letterGame.ts';
import type { Round, RuleSet, Verdict } from './ruleSet.ts';

/** Hangman: a wrong letter or a wrong try at the whole secret costs a life. */
export const classic: RuleSet = {
  guesses: 'letters',
  secretPrompt: message('prompt.enterWord'),
  secretAdvice: message('rules.classic.advice'),
  blank: '_',
  limit: (lives) => lives,
  refuse: (secret) => (secret.some(isLetter) ? null : message('refusal.needsLetter')),
  guessPrompt: () => message('prompt.guessWord'),
  judge(round, guess) {
    const letters = guess.filter(isLetter);
    if (letters.length === 0) return { message: message('guess.noLetter') };
    return isOneCharacter(letters) ? judgeLetter(round, letters) : judgeWord(round, guess);
  },
  status: (round) => letterStatus(round, 'status.livesLeft'),
  ending: (round) => letterEnding(round, 'ending.outOfLives'),
};

function judgeWord(round: Round, typed: readonly Slot[]): Verdict {
  const guess = typed.filter(isLetter);
  const letters = round.secret.filter(isLetter);
  if (guess.length !== letters.length) return { message: message('guess.wrongLength') };

  if (spelling(guess) === spelling(letters)) {
    const uncovers = round.secret.map((_, position) => position);
    return { message: null, turn: { kind: 'word', guess, correct: guess.length }, uncovers };
  }
  const word = tidy(typed.map((slot) => slot.shown).join(''));
  if (round.turns.some((turn) => spelling(turn.guess) === spelling(guess))) {
    return { message: message('guess.alreadyTried', { word }) };
  }
  return {
    message: message('guess.wrongWord', { word }),
    turn: { kind: 'word', guess, correct: 0 },
    costs: true,
  };
}
