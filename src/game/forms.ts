// A list's entry may hold notes and alternatives. When in doubt, its text stays whole.
import type { Entry } from './game.ts';
import { tidy } from './text.ts';

export interface Forms {
  /** What goes on the board. */
  readonly word: string;
  /** Every text that wins: the word first, then the whole entry and the rest. */
  readonly accepted: readonly string[];
}

const LONGEST_ENTRY = 300;
const MOST_ALTERNATIVES = 8;
const MOST_FORMS = 24;

/** A note in brackets, which may hold one more pair. */
const NOTE = /[([（](?:[^()[\]（）]|\([^()]*\))*[)\]）]/g;
const BRACKET = /[()[\]（）]/g;
/** Endings or a gender after a comma (`der Hund, -e`), or a German plural in full (`die Maus, Mäuse`). */
const GRAMMAR =
  /(?:, ?(?:[-–¨][^\s,]*|["=]-?[a-z]{0,3}|(?:[mfn]|pl)\.?))+$|^(d(?:er|ie|as) (\p{Lu})\p{L}+), (?:die )?(?:\2[aouäöü]?|[ÄÖÜ])\p{L}+$/u;
const ARTICLE = /^(?:to|the|an?|d(?:er|ie|as)|eine?|el|l[aeo]s?|un[aeo]?|il|o|he|er|él)$/i;
/** What follows the slash in `amigo/a`, `Lehrer/in` or `actif/-ve`. */
const ENDING = /^(?:-.+|[aoe]s?|in(?:nen)?|ne|ve|euse|t?rice)$/;
/** A slash that is part of the word: `24/7`, `km/h`, `and/or`, an address. */
const NO_CHOICE = /\d|(?:^|\/)[a-z]?(?:\/|$)|^(?:and\/or|und\/oder|et\/ou)$/i;

export function formsOf({ word: written, literal }: Entry): Forms {
  const whole = { word: written, accepted: [written] };
  if (literal || written.length > LONGEST_ENTRY || !/[([（/,]/.test(written)) return whole;
  const text = tidy(written);
  const keeping = (kept?: string): string =>
    tidy(
      text
        .replace(NOTE, (note) => (note === kept ? note.replace(BRACKET, '') : '\0'))
        .replace(/ \0(?=[,.!?/])/g, ''),
    );
  const bare = keeping();
  const readings = [bare, text.replace(BRACKET, ''), ...(text.match(NOTE) ?? []).slice(0, 4).map(keeping)];
  const [word = '', ...others] = readings.flatMap(alternativesOf);
  if (word === text || !/\p{L}/u.test(word) || word.match(BRACKET)) return whole;
  return { word, accepted: [...new Set([word, text, ...others, ...readings])].slice(0, MOST_FORMS) };
}

function alternativesOf(text: string): string[] {
  const sides = text.split(/ ?\/ ?/, MOST_ALTERNATIVES);
  const [[first = '', second] = [], [next = ''] = []] = sides.map((side) => side.split(' '));
  // `el actor/la actriz` offers whole phrases, but `el/la pianista` only a choice of one word.
  const arePhrases = / \/|\/ /.test(text)
    ? !ENDING.test(sides[1] ?? '') && (second || !ARTICLE.test(first))
    : second && (first === next || (ARTICLE.test(first) && ARTICLE.test(next) && next !== sides[1]));
  if (arePhrases) return /\d ?\/ ?\d/.test(text) ? [text] : sides.map((side) => side.replace(GRAMMAR, '$1'));
  const words = text.replace(GRAMMAR, '$1').replace(/ ?\/ ?/g, '/');
  // The choices go together: `el/la amigo/a` is never "el amiga".
  return sides.map((_, index) => words.replace(/[^ ,!?¡¿]+/g, (choices) => choiceOf(choices, index)));
}

function choiceOf(choices: string, index: number): string {
  const parts = choices.split('/');
  const [first = '', second = ''] = parts;
  const choice = parts[index] ?? first;
  if (!/\D{3}$/.test(first) || !ENDING.test(second)) {
    return NO_CHOICE.test(choices) && choices !== 'a/an' ? choices : choice;
  }
  if (choice === first) return first;
  // An ending takes the place of its masculine twin, or else is added.
  return `${first}/${choice.replace('-', '')}`.replace(
    /[aoe]s?\/(?=[ao]s?$)|eu[rx]\/(?=euse)|teur\/(?=tr)|eur\/(?=ri)|f\/(?=ve)|x\/(?=se)|\//,
    '',
  );
}
