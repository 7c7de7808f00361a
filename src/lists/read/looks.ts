// How a piece of text looks, in any language.

/** Japanese mixes three scripts, so they count as one. */
const SCRIPTS = ['Latin', 'Cyrillic', 'Greek', 'Arabic', 'Hebrew', 'Hangul', 'Han Hiragana Katakana'].map(
  (names) => new RegExp(`[${names.replace(/ ?(\w+)/g, '\\p{scx=$1}')}]`, 'u'),
);

/** A name and a number: `Semana 3`, `Lektion 2: Essen`, `第3课`, `Unit Three`, but not `mp3`. */
const LABEL =
  /^\s{0,8}(?:([\p{L}\p{M} ,.:–-]{1,40}?(?: #?|\p{L}{3}|\p{Lo})|第)\p{Nd}{1,4}|(\p{L}{2,20}) (?:one|two|three|four|five|six|[A-F])\b(?!\p{L})|(第)\p{Lo}{1,3}[课課章週周])/iu;

export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}

/** Tells scripts apart by the first letter. Null where there is none. */
export function scriptOf(text: string): number | null {
  const [letter] = /[\p{LC}\p{Lo}]/u.exec(text) ?? [];
  return letter ? SCRIPTS.findIndex((script) => script.test(letter)) : null;
}

export function isInOtherScript(text: string, others: readonly string[]): boolean {
  const own = scriptOf(text);
  return own !== null && shareOf(others, (other) => (scriptOf(other) ?? own) !== own) > 0.8;
}

/** What the labels of one series share: `semana` for `Semana 3`. */
export function stemOf(text: string): string | undefined {
  return LABEL.exec(text)?.slice(1).find(Boolean)?.trim().toLowerCase();
}

export const isCapitalised = (text: string): boolean => /^\s*\p{Lu}/u.test(text);
export const isLowerCase = (text: string): boolean => /^\s*\p{Ll}/u.test(text);
export const isShouted = (text: string): boolean => /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text);
export const hasDigit = (text: string): boolean => /\p{Nd}/u.test(text);
export const wordsIn = (text: string): number => text.trim().split(/\s+/, 20).length;
