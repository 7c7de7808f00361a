import { alphabetFor, LANGUAGES, scriptOf, SCRIPTS, SPELLING_LETTERS, type Script } from './languages.ts';
import { capitals, isLetter } from './letters.ts';
import { triedLetters } from './rules/letterGame.ts';
import type { Round } from './rules/ruleSet.ts';

export interface Key {
  /** A capital, and the text to submit for it. */
  readonly letter: string;
  readonly state: 'unused' | 'hit' | 'miss';
}

/** The whole alphabet of each script in the secret, so that the keys tell nothing but the script. */
export function keysOf(round: Round): Key[] {
  const inSecret = new Set(round.secret.map((slot) => slot.key));
  const scripts = scriptsOf(round);
  const tried = new Set([...triedLetters(round), ...round.given].map((slot) => slot.identity));
  return SCRIPTS.filter((script) => scripts.has(script))
    .flatMap((script) => alphabetFor(script, round.language).split(''))
    .map((key) => {
      const letter = capitals(key, round.language);
      if (!tried.has(key)) return { letter, state: 'unused' };
      return { letter, state: inSecret.has(key) ? 'hit' : 'miss' };
    });
}

/** The capitals to type a whole guess with, given a view: those of the secret's script, or else the language's. */
export function typingKeysOf({ script, language }: { script: Script | null; language: string }): string[] {
  const alphabet = alphabetFor(script ?? LANGUAGES[language]?.script ?? 'Latin', language);
  return capitals(alphabet, language).split('');
}

/** Every small letter that a language is spelt with. They tell nothing of the word. */
export function spellingLettersOf(language: string): string[] {
  return `${LANGUAGES[language]?.alphabet ?? ''}${SPELLING_LETTERS[language] ?? ''}`.split('');
}

/** Final ς stays small, as its capital is that of σ. */
export function spellingKeysOf(language: string): Key[] {
  return spellingLettersOf(language).map((letter) => ({
    letter: letter === 'ς' ? letter : capitals(letter, language),
    state: 'unused',
  }));
}

/** Holds undefined if a letter is of a script that has no keys. */
export function scriptsOf(round: Round): Set<Script | undefined> {
  return new Set(round.secret.filter(isLetter).map((slot) => scriptOf(slot.identity)));
}
