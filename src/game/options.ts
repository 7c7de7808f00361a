import { message, Problem } from '../messages/message.ts';
import { findLanguage, LANGUAGES } from './letters/languages.ts';
import { RULES, type Rules } from './rules/index.ts';

export const MIN_LIVES = 3;
export const MAX_LIVES = 12;

export interface Options {
  readonly rules: Rules;
  /** A code from the language table. */
  readonly language: string;
  /** Only `classic` uses it. */
  readonly lives: number;
}

/** Fills in the defaults. Throws a `Problem` that names a bad option. */
export function parseOptions(
  { rules = 'classic', language = 'en', lives = 6 }: Partial<Options>,
  allowed: readonly Rules[] = RULES,
): Options {
  if (!allowed.includes(rules)) {
    throw new Problem(message('options.unknownRules', { given: String(rules), known: RULES }));
  }
  const code = typeof language === 'string' ? findLanguage(language) : null;
  if (code === null) {
    const known = Object.keys(LANGUAGES).sort();
    throw new Problem(message('options.unknownLanguage', { given: `${language}`, known }));
  }
  if (!Number.isInteger(lives) || lives < MIN_LIVES || lives > MAX_LIVES) {
    throw new Problem(
      message('options.badLives', { fewest: MIN_LIVES, most: MAX_LIVES, given: String(lives) }),
    );
  }
  return { rules, language: code, lives };
}
