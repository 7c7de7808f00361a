import { findLanguage, LANGUAGES } from './languages.ts';
import { isRules, RULES, type Rules } from './rules/index.ts';

export const MIN_LIVES = 3;
export const MAX_LIVES = 12;

export interface Options {
  readonly rules: Rules;
  /** A code from the language table. */
  readonly language: string;
  /** Only `classic` uses it. */
  readonly lives: number;
}

/** Fills in the defaults. Throws a RangeError that names a bad option. */
export function parseOptions({ rules = 'classic', language = 'en', lives = 6 }: Partial<Options>): Options {
  if (!isRules(rules)) throw new RangeError(`Unknown rules "${String(rules)}": use ${RULES.join(', ')}`);
  const code = typeof language === 'string' ? findLanguage(language) : null;
  if (code === null) {
    throw new RangeError(`Unknown language "${language}": use ${Object.keys(LANGUAGES).sort().join(', ')}`);
  }
  if (!Number.isInteger(lives) || lives < MIN_LIVES || lives > MAX_LIVES) {
    throw new RangeError(`Lives must be a whole number from ${MIN_LIVES} to ${MAX_LIVES}, not ${lives}`);
  }
  return { rules, language: code, lives };
}
