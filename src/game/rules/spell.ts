// The rules of a spelling test.
import { message } from '../../messages/message.ts';
import { isSameSpelling, normaliseSpelling, withoutAccents } from '../letters/exactSpelling.ts';
import { capitals } from '../letters/slots.ts';
import { characters, tidy } from '../letters/text.ts';
import type { RuleSet } from './ruleSet.ts';

const TRIES = 2;

/** Brackets, alternatives and endings, as in `colo(u)r`, `big/large` and `der Hund, -e`. */
const NOTATION = /[()[\]{}<>/|;=+~]|, ?[-–¨]| [-–]\p{L}/u;

/** Two tries to write a list's word exactly, from its clue or its sound. */
export const spell: RuleSet = {
  guesses: 'spellings',
  secretPrompt: message('prompt.enterWord'),
  secretAdvice: message('rules.classic.advice'),
  blank: '',
  limit: () => TRIES,
  refuse: (secret, language) =>
    secret.some(({ shown }) => normaliseSpelling(shown, language)) ? null : message('refusal.needsLetter'),
  guessPrompt: () => message('spell.prompt'),
  judge(round, _, text) {
    const { language, secret, accepted, synonyms } = round;
    const normalise = (word: string): string => normaliseSpelling(word, language);
    const typed = normalise(text);
    const isTyped = (word: string): boolean => isSameSpelling(typed, word);
    if (typed === '') return { message: message('guess.empty') };
    // One slot to a character, so that œ stays œ in the history.
    const guess = characters(tidy(text)).map((identity) => ({
      shown: capitals(identity, language),
      identity,
      key: null,
    }));
    // The entry as written is among its forms, but counts only if it is a spelling.
    const words = [round.text, ...accepted.filter((form) => !NOTATION.test(form))].map(normalise);
    if (words.some(isTyped)) {
      const turn = { kind: 'word', guess, correct: secret.length } as const;
      return { message: null, turn, uncovers: [...secret.keys()] };
    }
    if (synonyms.map(normalise).some(isTyped)) return { message: message('spell.otherWord') };
    const isNear = words.map(withoutAccents).includes(withoutAccents(typed));
    const turn = { kind: 'word', guess, correct: 0 } as const;
    return { message: message(isNear ? 'spell.nearly' : 'spell.wrong'), turn, costs: true };
  },
  status({ outcome, remaining }) {
    if (outcome === null) return message('spell.triesLeft', { count: remaining ?? 0 });
    return message(outcome === 'won' ? 'spell.wellDone' : 'status.unsolved');
  },
  ending: ({ outcome, text, language }) =>
    outcome === 'won' ? message('spell.right') : message('spell.wordIs', { word: capitals(text, language) }),
};
