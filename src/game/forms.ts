// A list's entry may hold notes and alternatives. When in doubt, its text stays whole.
import type { Entry } from './game.ts';
import { phrasesOf, wordChoicesOf } from './notation/alternatives.ts';
import { BRACKET, readingsOf } from './notation/brackets.ts';
import { listedFormsOf } from './notation/commas.ts';
import { fillingsOf } from './notation/marks.ts';
import { joinVerbs } from './notation/separableVerbs.ts';
import { tidy } from './text.ts';

export interface Forms {
  /** What goes on the board. */
  readonly word: string;
  /** Every text that wins: the word first, then the entry as written, then the other forms, spelt out. */
  readonly accepted: readonly string[];
}

const LONGEST_ENTRY = 300;
const MOST_FORMS = 24;
const ONE_PLAIN_WORD = /^[\p{L}\p{M}]*$/u;
/** No form, or a guess at that one letter would win. */
const AT_MOST_A_LETTER = /^\p{LC}?$/u;

/** Without a language, the notation of every language is read. */
export function formsOf({ word: written, literal }: Entry, language?: string): Forms {
  const whole = { word: written, accepted: [written] };
  if (literal || written.length > LONGEST_ENTRY || ONE_PLAIN_WORD.test(written)) return whole;
  const text = tidy(written);
  // Each step turns a text into all that it stands for, with the one for the board first.
  const [word = '', ...others] = readingsOf(joinVerbs(text, language))
    .flatMap(phrasesOf)
    .flatMap((phrase) => listedFormsOf(phrase, language))
    .flatMap(wordChoicesOf)
    .flatMap(fillingsOf);
  if (word === text || !/\p{L}/u.test(word) || BRACKET.test(word)) return whole;
  const accepted = new Set([word, text, ...others.filter((form) => !AT_MOST_A_LETTER.test(form))]);
  return { word, accepted: [...accepted].slice(0, MOST_FORMS) };
}
