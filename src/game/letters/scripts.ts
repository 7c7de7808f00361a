// Which script a letter is written in, with or without keys. Hiragana and katakana count as one.
import { textDirection, type Direction } from '../../messages/direction.ts';
import { SCRIPTS } from './languages.ts';
import { isLetter, type Slot } from './slots.ts';

const WITHOUT_KEYS = `Han Hiragana Hangul Thai Lao Khmer Myanmar Tibetan Georgian Armenian Ethiopic Devanagari
  Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala`.split(/\s+/);

const RARER = 'Other';

const PATTERNS = [...SCRIPTS, ...WITHOUT_KEYS].map((name) => ({
  name,
  pattern: new RegExp(`^\\p{Script_Extensions=${name}}`, 'u'),
}));

/** Unicode's name for the script of a slot's identity, or `Other` for the rarer ones. */
export function scriptName(identity: string): string {
  return PATTERNS.find(({ pattern }) => pattern.test(identity))?.name ?? RARER;
}

/** The scripts of these slots, sorted so that the order gives no position away. */
export function scriptNames(slots: readonly Slot[]): string[] {
  return [...new Set(slots.filter(isLetter).map((slot) => scriptName(slot.identity)))].sort();
}

/** The first letter of a guess whose script the secret doesn't use. */
export function findForeignLetter(guess: readonly Slot[], secret: readonly Slot[]): Slot | undefined {
  const scripts = scriptNames(secret);
  return guess.find((slot) => isLetter(slot) && !scripts.includes(scriptName(slot.identity)));
}

/** For each slot, whether it runs against the text around it, as 2026 does in a Hebrew phrase. */
export function counterflow(slots: readonly string[], direction: Direction): boolean[] {
  const isLetter = (shown: string): boolean => /^\p{L}/u.test(shown);
  const against = slots.map((shown) => {
    if (/^\p{N}/u.test(shown)) return direction === 'rtl';
    return isLetter(shown) ? textDirection(shown) !== direction : null;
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
