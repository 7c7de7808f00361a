import { alphabetFor, scriptOf, SCRIPTS, type Script } from './languages.ts';
import { capitals, isLetter } from './letters.ts';
import { triedLetters } from './rules/letterGame.ts';
import type { Round } from './rules/ruleSet.ts';

export interface Key {
  /** A capital, and the text to submit for it. */
  readonly letter: string;
  readonly state: 'unused' | 'hit' | 'miss';
}

const labelsByAlphabet = new Map<string, readonly string[]>();

/** The whole alphabet of each script in the secret, so that the keys tell nothing but the script. */
export function keysOf(round: Round): Key[] {
  const inSecret = new Set(round.secret.map((slot) => slot.key));
  const scripts = scriptsOf(round);
  const tried = new Set(triedLetters(round).map((slot) => slot.identity));
  return SCRIPTS.filter((script) => scripts.has(script)).flatMap((script) => {
    const alphabet = alphabetFor(script, round.language);
    return labelsOf(alphabet, round.language).map((letter, index): Key => {
      const key = alphabet.charAt(index);
      if (!tried.has(key)) return { letter, state: 'unused' };
      return { letter, state: inSecret.has(key) ? 'hit' : 'miss' };
    });
  });
}

/** Holds undefined if a letter is of a script that has no keys. */
export function scriptsOf(round: Round): Set<Script | undefined> {
  return new Set(round.secret.filter(isLetter).map((slot) => scriptOf(slot.identity)));
}

function labelsOf(alphabet: string, language: string): readonly string[] {
  const labels = labelsByAlphabet.get(alphabet) ?? alphabet.split('').map((key) => capitals(key, language));
  labelsByAlphabet.set(alphabet, labels);
  return labels;
}
