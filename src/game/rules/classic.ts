// The classic rules: guess letters or the whole word before the lives run out.
import { message } from '../../messages/message.ts';
import { isLetter, isOneCharacter, joinSlots, type Slot } from '../letters/slots.ts';
import { tidy } from '../letters/text.ts';
import { isOtherForm, judgeLetter, letterEnding, letterStatus } from './letterGame.ts';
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
    if (isOtherForm(round, guess)) return rightWord(round, letters);
    return isOneCharacter(letters) ? judgeLetter(round, letters) : judgeWord(round, guess);
  },
  status: (round) => letterStatus(round, 'status.livesLeft'),
  ending: (round) => letterEnding(round, 'ending.outOfLives'),
};

function rightWord({ secret }: Round, guess: readonly Slot[]): Verdict {
  const turn = { kind: 'word', guess, correct: secret.filter(isLetter).length } as const;
  return { message: null, turn, uncovers: secret.map((_, position) => position) };
}

function judgeWord(round: Round, typed: readonly Slot[]): Verdict {
  const guess = typed.filter(isLetter);
  const letters = round.secret.filter(isLetter);
  if (guess.length !== letters.length) return { message: message('guess.wrongLength') };

  if (joinSlots(guess) === joinSlots(letters)) return rightWord(round, guess);
  const word = tidy(typed.map((slot) => slot.shown).join(''));
  if (round.turns.some((turn) => joinSlots(turn.guess) === joinSlots(guess))) {
    return { message: message('guess.alreadyTried', { word }) };
  }
  return {
    message: message('guess.wrongWord', { word }),
    turn: { kind: 'word', guess, correct: 0 },
    costs: true,
  };
}
