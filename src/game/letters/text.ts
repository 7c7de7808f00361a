// Cleans up typed text and counts its characters as a reader would.
/** The most characters (grapheme clusters) in a secret. */
export const MAX_CHARACTERS = 120;

/** Twice what the longest emoji needs, so longer text is past the limit without being counted. */
const CODE_UNITS_PER_CHARACTER = 32;

/** Latin, Greek and Cyrillic without combining marks, where every code unit is a character. */
const UNCOMBINED = /^[ -~\u00a1-\u00ac\u00ae-\u024f\u0386-\u03ce\u0400-\u045f\u2010-\u2027]*$/;

/** Controls, soft hyphen, tatweel, zero-width space, direction marks, fillers and the byte-order mark. */
const STRAY =
  /(?![\t-\r\u0085])\p{Cc}|[\u00ad\u061c\u0640\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u3164\ufeff\uffa0]/gu;

/** Joiners and selectors matter inside a cluster, but alone they show nothing. */
const INVISIBLE = /^\p{Default_Ignorable_Code_Point}+$/u;

/** White space, and any joiners after it that have nothing to join. */
const GAP = /[\s\u0085][\s\u0085\u200c-\u200d]*/g;

/** Made when first needed: it takes a while, and most texts need none. */
let segmenter: Intl.Segmenter | undefined;

/** The user-perceived characters of a text, without the stray invisible ones. */
export function characters(text: string): string[] {
  if (UNCOMBINED.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  const clusters = Array.from(segmenter.segment(text.replace(STRAY, '')), ({ segment }) => segment);
  return clusters.filter((cluster) => !INVISIBLE.test(cluster));
}

/** Trims a text, drops stray invisible characters and makes each run of white space one space. */
export function tidy(text: string): string {
  return ` ${text}`.replace(STRAY, '').replace(GAP, ' ').trim();
}

/** A quick test for a text so long that its characters need not be counted. */
export function isHuge(text: string, limit: number = MAX_CHARACTERS): boolean {
  return text.length > limit * CODE_UNITS_PER_CHARACTER;
}

export function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (isHuge(text, limit) || characters(text).length > limit);
}

export const MAX_NAME_CHARACTERS = 24;
