// The letters of the on-screen keyboard for each kind of round.
import { normaliseSpelling } from './letters/exactSpelling.ts';
import {
  alphabetFor,
  findScript,
  LANGUAGES,
  SCRIPTS,
  SPELLING_LETTERS,
  type Script,
} from './letters/languages.ts';
import { capitals, isLetter } from './letters/slots.ts';
import { characters } from './letters/text.ts';
import { parseForms } from './notation/forms.ts';
import { triedLetters } from './rules/letterGame.ts';
import type { Round } from './rules/ruleSet.ts';
import type { Entry } from './types.ts';

export interface Key {
  /** A capital, and the text to submit for it. */
  readonly letter: string;
  readonly state: 'unused' | 'hit' | 'miss';
}

/** The whole alphabet of each script in the secret, so that the keys give no letter away. */
export function guessingKeys(round: Round): Key[] {
  const inSecret = new Set(round.secret.map((slot) => slot.key));
  const scripts = secretScripts(round);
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
export function phraseKeys({ script, language }: { script: Script | null; language: string }): string[] {
  const alphabet = alphabetFor(script ?? LANGUAGES[language]?.script ?? 'Latin', language);
  return capitals(alphabet, language).split('');
}

const OWN_SIGNS: Partial<Record<string, string>> = { ar: '،؟٠١٢٣٤٥٦٧٨٩', es: '¿¡', el: '·' };

/** Digits and punctuation, the commonest first. */
export function phraseSigns(language: string): string[] {
  return characters(`1234567890.,'-!?${OWN_SIGNS[language] ?? ''}:;"()&/+=%@#*€$£_<>«»`);
}

/** Every small letter that a language is spelt with. They tell nothing of the word. */
export function spellingLetters(language: string): string[] {
  return `${LANGUAGES[language]?.alphabet ?? ''}${SPELLING_LETTERS[language] ?? ''}`.split('');
}

/** The letters that a list is spelt with and its language lacks. Scripts without keys are left to the device's keyboard. */
export function findExtraLetters(entries: readonly Entry[], language: string): string[] {
  const own = spellingLetters(language);
  const findIn = (text: string): string[] =>
    characters(normaliseSpelling(text, language)).filter(
      (letter) => !own.includes(letter) && /\p{L}/u.test(letter) && findScript(letter),
    );
  // Notes are not spelt. Taking them off is slow, so it is done only where it could matter.
  const unusual = entries.filter(({ word }) => findIn(word).length > 0);
  return [...new Set(unusual.flatMap((entry) => findIn(parseForms(entry, language).word)))].sort();
}

/** Final ς stays small, as its capital is that of σ. */
export function spellingKeys(language: string): Key[] {
  return spellingLetters(language).map((letter) => ({
    letter: letter === 'ς' ? letter : capitals(letter, language),
    state: 'unused',
  }));
}

/** The secret's scripts, with undefined for any that has no keys. */
export function secretScripts(round: Round): Set<Script | undefined> {
  return new Set(round.secret.filter(isLetter).map((slot) => findScript(slot.identity)));
}
