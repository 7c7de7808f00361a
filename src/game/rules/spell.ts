import { message } from '../../messages/message.ts';
import { essentials, spells, withoutAccents } from '../exactSpelling.ts';
import { capitals } from '../letters.ts';
import { characters, tidy } from '../text.ts';
import type { Round, RuleSet } from './ruleSet.ts';

const TRIES = 2;

/** Brackets, alternatives and endings, as in `colo(u)r`, `big/large` and `der Hund, -e`. */
const NOTATION = /[()[\]{}<>/|;=+~]|, ?[-–¨]| [-–]\p{L}/u;

/** The secret, and the entry's other forms. The entry as written is among them only if it is a spelling. */
export function spellingsOf({ text, accepted }: Round): string[] {
  return [text, ...accepted.filter((form) => !NOTATION.test(form))];
}

/** Two tries to write a list's word exactly, from its clue or its sound. */
export const spell: RuleSet = {
  guesses: 'spellings',
  secretPrompt: message('prompt.enterWord'),
  secretAdvice: message('rules.classic.advice'),
  blank: '',
  limit: () => TRIES,
  refuse: (secret, language) =>
    secret.some(({ shown }) => essentials(shown, language)) ? null : message('refusal.needsLetter'),
  guessPrompt: () => message('spell.prompt'),
  judge(round, _, text) {
    const { language, secret } = round;
    const typed = essentials(text, language);
    if (typed === '') return { message: message('guess.empty') };
    // One slot to a character, so that œ stays œ in the history.
    const guess = characters(tidy(text)).map((identity) => ({
      shown: capitals(identity, language),
      identity,
      key: null,
    }));
    const words = spellingsOf(round).map((word) => essentials(word, language));
    if (words.some((word) => spells(typed, word))) {
      const turn = { kind: 'word', guess, correct: secret.length } as const;
      return { message: null, turn, uncovers: [...secret.keys()] };
    }
    const isNear = words.map(withoutAccents).includes(withoutAccents(typed));
    return {
      message: message(isNear ? 'spell.nearly' : 'spell.wrong'),
      turn: { kind: 'word', guess, correct: 0 },
      costs: true,
    };
  },
  status({ outcome, remaining }) {
    if (outcome === null) return message('spell.triesLeft', { count: remaining ?? 0 });
    return message(outcome === 'won' ? 'spell.wellDone' : 'status.unsolved');
  },
  ending: ({ outcome, text, language }) =>
    outcome === 'won' ? message('spell.right') : message('spell.wordIs', { word: capitals(text, language) }),
};
