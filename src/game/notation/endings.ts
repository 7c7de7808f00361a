// Spells out an ending, as in `actif, ve`. Only a known change gives a form, so that none is misspelt.
import { isArticle, isCapitalised, setOf, sharedStart, unaccented } from './words.ts';

const changesOf = (table: string): string[][] => [...setOf(table)].map((change) => change.split('>'));

/** How the end of a word may change. The first that fits wins, so plain additions come last. */
const CHANGES = changesOf(`o>a o>as o>e o>i a>o e>a os>as es>as ão>ã tor>triz tore>trice
  f>ve x>se x>ce eur>euse eur>rice er>ère et>ète eau>elle eux>eille c>che c>que g>gue n>nne l>lle t>tte s>sse
  y>a y>e i>a ý>á ý>é ый>ая ый>ое ий>ая ий>яя ой>ая ий>а ός>ή ός>ό ος>η ος>α ος>ο
  er>erin ם>מה ן>נה >ה >ית >ת >ة >a >as >e >es >s`);
const GERMAN_NOUN_CHANGES = [...changesOf('e>in e>innen e>en e>er >in >innen'), ...CHANGES];
/** The first five take an umlaut that `/in` doesn't show. After a Turkish verb, `-e` is its object's case. */
const IRREGULAR = /(?:arzt|koch|bauer|anwalt|franzose|m[ae]k)$/i;
/** `Lampe (e)` gives its article, not an ending. */
const DOUBLED_VOWEL = /(?:aa|ee)s?$/;

/** Whether a text can only be an ending: `-n`, `¨-er`, `"e`. */
export const isMarkedEnding = (text: string): boolean =>
  /^(?:[-–~¨]|\u0308|[äöüÄÖÜ]-|["=]-?[a-z]{0,3}$)/.test(text);

/** Whether a text is an ending for this word, and not a word of its own. */
export function isEnding(word: string, text: string): boolean {
  if (isMarkedEnding(text)) return true;
  if (isArticle(word) && isArticle(text)) return false;
  const isShort = word === 'un' || word.length > Math.max(2, text.length);
  return isShort && changed(word, text) !== undefined;
}

/** The word with that ending, or as it was if its spelling is uncertain. */
export function withEnding(word: string, ending: string): string {
  if (IRREGULAR.test(word)) return word;
  // Spanish drops the accent: inglés, inglesa.
  return changed(word, ending.replace(/^[-–~]/, ''))?.replace(/[áéêíó](?=[ns]a$)/, unaccented) ?? word;
}

/** The form of a word that ends so. The ending must show all that changes, and may show more. */
export function changed(word: string, ending: string): string | undefined {
  for (const [from = '', to = ''] of isCapitalised(word) ? GERMAN_NOUN_CHANGES : CHANGES) {
    if (!word.endsWith(from)) continue;
    const form = word.slice(0, word.length - from.length) + to;
    const isShown = form.endsWith(ending) && ending.length >= to.length - sharedStart(from, to);
    if (isShown && !DOUBLED_VOWEL.test(form)) return form;
  }
  return undefined;
}
