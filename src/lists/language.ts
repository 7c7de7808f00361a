import { formsOf } from '../game/forms.ts';
import type { Entry } from '../game/game.ts';
import { LANGUAGES, scriptOf } from '../game/languages.ts';

const MOST_SAMPLED = 500;
/** Fewer foreign words than this are names and borrowings. */
const LEAST_SHARE = 0.04;

/** Letters that a language writes but gives no key. Of two languages that fit as well, the earlier wins. */
const ACCENTED: Readonly<Record<string, string>> = {
  en: '',
  fr: 'àâæçéèêëîïôœùûüÿ',
  es: 'áéíóúü',
  de: 'é',
  it: 'àèéìòóù',
  pt: 'áàâãçéêíóôõú',
  sv: 'é',
  da: 'é',
  nb: 'éòô',
  nl: 'áéèëíïóöü',
  cs: 'áďéěíňóťúůý',
  tr: 'âîû',
  fi: 'šž',
  ru: 'ё',
};
const CANDIDATES = [...new Set([...Object.keys(ACCENTED), ...Object.keys(LANGUAGES)])];

const LOAN_WORD = /piñata|piña colada|jalapeño|el niño|la niña|señor|café|cliché|naïve|façade|fiancé|résumé/g;
/** Accents that borrowed words often keep, so that one word with them proves nothing. */
const LOAN_ACCENTS = /[à-åç-ïò-öø-ü]/g;

/** A language that fits the words' letters better than the chosen one, or null if there is none. */
export function suggestLanguage(entries: readonly Entry[], language: string): string | null {
  const words = sampleOf(entries).map((entry) =>
    formsOf(entry).word.normalize('NFC').replaceAll('İ', 'ı').toLowerCase().replace(LOAN_WORD, ''),
  );
  const misfitsIn = (code: string): string[] => words.filter((word) => !fits(word, code));
  const misfits = misfitsIn(language);
  const isOneLoan = misfits.length === 1 && fits(misfits.join('').replace(LOAN_ACCENTS, ''), language);
  if (isOneLoan || misfits.length < Math.max(1, words.length * LEAST_SHARE)) return null;
  const counts = CANDIDATES.map((code) => misfitsIn(code).length);
  const fewest = Math.min(...counts);
  return fewest <= misfits.length / 2 ? (CANDIDATES[counts.indexOf(fewest)] ?? null) : null;
}

/** Spread over the whole list, which may be sorted. */
function sampleOf(entries: readonly Entry[]): Entry[] {
  const step = Math.ceil(entries.length / MOST_SAMPLED);
  return entries.filter((_, index) => index % step === 0);
}

function fits(word: string, code: string): boolean {
  const { script, alphabet = '' } = LANGUAGES[code] ?? {};
  const letters = alphabet + (ACCENTED[code] ?? '');
  // Only Latin and Cyrillic are shared by several languages.
  const isShared = script === 'Latin' || script === 'Cyrillic';
  return (word.match(/[\p{Ll}\p{Lo}]/gu) ?? []).every(
    (letter) => letters.includes(letter) || (!isShared && scriptOf(letter) === script),
  );
}
