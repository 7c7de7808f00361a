import { isLetter, spelling, type Slot } from '../letters.ts';
import { messages } from '../messages.ts';
import { tidy } from '../text.ts';
import { judgeLetter, letterEnding, letterStatus } from './letterGame.ts';
import type { Round, RuleSet, Verdict } from './ruleSet.ts';

/** Hangman: a wrong letter or a wrong try at the whole secret costs a life. */
export const classic: RuleSet = {
  guesses: 'letters',
  secretPrompt: messages.enterWord,
  secretAdvice: messages.classicAdvice,
  blank: '_',
  limit: (lives) => lives,
  refuse: (secret) => (secret.some(isLetter) ? null : messages.needsLetter),
  guessPrompt: () => messages.guessWord,
  judge(round, guess) {
    const [first, second] = guess.filter(isLetter);
    if (!first) return { message: messages.noLetter };
    return second ? judgeWord(round, guess) : judgeLetter(round, first);
  },
  status: (round) => letterStatus(round, messages.livesLeft),
  ending: (round) => letterEnding(round, messages.outOfLives),
};

function judgeWord(round: Round, typed: readonly Slot[]): Verdict {
  const guess = typed.filter(isLetter);
  const letters = round.secret.filter(isLetter);
  if (guess.length !== letters.length) return { message: messages.wrongLength };

  if (spelling(guess) === spelling(letters)) {
    const uncovers = round.secret.map((_, position) => position);
    return { message: '', turn: { kind: 'word', guess, correct: guess.length }, uncovers };
  }
  const word = tidy(typed.map((slot) => slot.shown).join(''));
  if (round.turns.some((turn) => spelling(turn.guess) === spelling(guess))) {
    return { message: messages.alreadyTried(word) };
  }
  return { message: messages.wrongWord(word), turn: { kind: 'word', guess, correct: 0 }, costs: true };
}
