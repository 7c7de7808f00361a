// Which way a text reads.

export type Direction = 'ltr' | 'rtl';

const RIGHT_TO_LEFT = /^[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Words set apart from the sentence around them, between U+2066, U+2067 or U+2068 and U+2069. */
const ISOLATE = /[\u2066-\u2068][^\u2069]*/g;

/** A text reads in the direction of its first letter outside any isolate. */
export function textDirection(text: string): Direction {
  return RIGHT_TO_LEFT.test(/\p{L}/u.exec(text.replace(ISOLATE, ''))?.[0] ?? '') ? 'rtl' : 'ltr';
}
