export type Direction = 'ltr' | 'rtl';

const RIGHT_TO_LEFT = /^[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** A text reads in the direction of its first letter. */
export function directionOf(text: string): Direction {
  return RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? '') ? 'rtl' : 'ltr';
}

/** For each slot, whether it runs against the text around it, as 2026 does in a Hebrew phrase. */
export function counterflow(slots: readonly string[], direction: Direction): boolean[] {
  const against = slots.map((shown) => {
    if (/^\p{N}/u.test(shown)) return direction === 'rtl';
    return /^\p{L}/u.test(shown) ? directionOf(shown) !== direction : null;
  });
  if (!against.includes(true)) return against.map(() => false);
  // Spaces and punctuation follow their neighbours, when both agree.
  return against.map(
    (own, index) =>
      own ??
      (against.slice(0, index).findLast((other) => other !== null) === true &&
        against.slice(index).find((other) => other !== null) === true),
  );
}
