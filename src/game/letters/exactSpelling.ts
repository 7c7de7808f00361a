// Compares texts for a spelling test, where accents, final forms and ß all count.
import { PLAIN_PUNCTUATION } from './slots.ts';
import { tidy } from './text.ts';

/** With their Arabic and East Asian shapes. */
const SENTENCE_PUNCTUATION = /[.,!?¿¡،؟、。]/g;
/** Hebrew points, and Arabic vowel marks. A hamza is part of its letter. */
const VOWEL_MARKS = /(?=\p{M})[\u0591-\u05c7\u064b-\u0652\u0670]/gu;
const STRESSED_VOWEL = /([аеєиіоуыэюя]\u0308?)[\u0300\u0301]/gu;
const SHAPING = /[\p{Join_Control}\p{Variation_Selector}]/gu;

/** Ligatures, and letters whose accent Unicode does not take off. */
const PLAIN: Record<string, string> = { œ: 'oe', æ: 'ae', ß: 'ss', ł: 'l', ø: 'o', đ: 'd', ħ: 'h', ı: 'i' };

/** Removes what a spelling test ignores: case, sentence punctuation, stress marks and vowel points. */
export function normaliseSpelling(text: string, language: string): string {
  const plain = Array.from(tidy(text), (sign) => PLAIN_PUNCTUATION.get(sign) ?? sign)
    .join('')
    .normalize('NFKC');
  const small = language === 'tr' ? plain.toLocaleLowerCase('tr') : plain.toLowerCase();
  const bare = small
    .normalize('NFD')
    // Outside Turkish, İ is lower-cased to an i with a second dot.
    .replaceAll('i\u0307', 'i')
    .replace(STRESSED_VOWEL, '$1')
    .replace(VOWEL_MARKS, '')
    .replace(SHAPING, '')
    .replace(SENTENCE_PUNCTUATION, '');
  // The Greek question mark is a semicolon.
  return tidy(language === 'el' ? bare.replaceAll(';', '') : bare).normalize('NFC');
}

/** Compares normalised texts. Russian е is accepted for ё, but not ё for е. */
export function isSameSpelling(typed: string, word: string): boolean {
  return (
    typed.length === word.length &&
    word.split('').every((letter, at) => typed[at] === letter || (letter === 'ё' && typed[at] === 'е'))
  );
}

/** Takes the accents off a normalised text, and parts its ligatures. й and ї are letters of their own, and stay. */
export function withoutAccents(text: string): string {
  return text.replace(/[^йї]/gu, (letter) =>
    (PLAIN[letter] ?? letter).normalize('NFD').replace(/[\u0300-\u036f]/g, ''),
  );
}
