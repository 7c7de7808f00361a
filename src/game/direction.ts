export type Direction = 'ltr' | 'rtl';

const RIGHT_TO_LEFT = /^[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Words set apart from the sentence around them, between U+2066, U+2067 or U+2068 and U+2069. */
const ISOLATE = /[\u2066-\u2068][^\u2069]*/g;

/** A text reads in the direction of its first letter outside any isolate. */
export function directionOf(text: string): Direction {
  return RIGHT_TO_LEFT.test(/\p{L}/u.exec(text.replace(ISOLATE, ''))?.[0] ?? '') ? 'rtl' : 'ltr';
}

/** For each slot, whether it runs against the text around it, as 2026 does in a Hebrew phrase. */
export function counterflow(slots: readonly string[], direction: Direction): boolean[] {
  const isLetter = (shown: string): boolean => /^\p{L}/u.test(shown);
  const against = slots.map((shown) => {
    if (/^\p{N}/u.test(shown)) return direction === 'rtl';
    return isLetter(shown) ? directionOf(shown) !== direction : null;
  });
  if (!against.includes(true)) return against.map(() => false);
  // Spaces and punctuation follow their neighbours, when both agree.
  return against.map((own, index) => {
    if (own !== null) return own;
    const before = against.slice(0, index);
    // Numbers among right-to-left words follow each other from the right, as the words do.
    if (slots[index] === ' ' && !against[slots.slice(0, index).findLastIndex(isLetter)]) return false;
    return (
      before.findLast((other) => other !== null) === true &&
      against.slice(index).find((other) => other !== null) === true
    );
  });
}
