// Which script a letter is written in, with or without keys. Hiragana and katakana count as one.
import { SCRIPTS } from './languages.ts';
import { isLetter, type Slot } from './letters.ts';

const WITHOUT_KEYS = `Han Hiragana Hangul Thai Lao Khmer Myanmar Tibetan Georgian Armenian Ethiopic Devanagari
  Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala`.split(/\s+/);

const RARER = 'Other';

const PATTERNS = [...SCRIPTS, ...WITHOUT_KEYS].map((name) => ({
  name,
  pattern: new RegExp(`^\\p{Script_Extensions=${name}}`, 'u'),
}));

/** Unicode's name for the script of a slot's identity, or `Other` for the rarer ones. */
export function scriptNameOf(identity: string): string {
  return PATTERNS.find(({ pattern }) => pattern.test(identity))?.name ?? RARER;
}

/** Sorted, so that they tell nothing of where the letters stand. */
export function scriptNamesOf(slots: readonly Slot[]): string[] {
  return [...new Set(slots.filter(isLetter).map((slot) => scriptNameOf(slot.identity)))].sort();
}

/** The first letter of a guess whose script the secret doesn't use. */
export function foreignLetterOf(guess: readonly Slot[], secret: readonly Slot[]): Slot | undefined {
  const scripts = scriptNamesOf(secret);
  return guess.find((slot) => isLetter(slot) && !scripts.includes(scriptNameOf(slot.identity)));
}
