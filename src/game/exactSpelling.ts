// Spelling is compared as text, not as slots, which fold accents, final forms, ß and kana.
import { PLAIN_PUNCTUATION } from './lookalikes.ts';
import { tidy } from './text.ts';

/** With their Arabic and East Asian shapes. */
const SENTENCE_PUNCTUATION = /[.,!?¿¡،؟、。]/g;
/** Hebrew points, and Arabic vowel marks. A hamza is part of its letter. */
const VOWEL_MARKS = /(?=\p{M})[\u0591-\u05c7\u064b-\u0652\u0670]/gu;
const STRESSED_VOWEL = /([аеєиіоуыэюя]\u0308?)[\u0300\u0301]/gu;
const SHAPING = /[\p{Join_Control}\p{Variation_Selector}]/gu;

/** Letters whose accent Unicode does not take off. */
const UNDECOMPOSED: Readonly<Record<string, string>> = { ł: 'l', ø: 'o', đ: 'd', ħ: 'h', ı: 'i' };

/** A text without all that does not count in its spelling. */
export function essentials(text: string, language: string): string {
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

/** Compares two texts' essentials. Russian is mostly printed with е for ё, but never the other way round. */
export function spells(typed: string, word: string): boolean {
  return (
    typed.length === word.length &&
    word.split('').every((letter, at) => typed[at] === letter || (letter === 'ё' && typed[at] === 'е'))
  );
}

/** Takes the accents off a text's essentials. Nobody reads й or ї as a letter with an accent. */
export function withoutAccents(text: string): string {
  return text.replace(/[^йї]/gu, (letter) =>
    (UNDECOMPOSED[letter] ?? letter).normalize('NFD').replace(/[\u0300-\u036f]/g, ''),
  );
}
