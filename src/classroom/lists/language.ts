import { findScript, LANGUAGES, SPELLING_LETTERS } from '../../game/letters/languages.ts';
import { parseForms } from '../../game/notation/forms.ts';
import type { Entry } from '../../game/types.ts';

const MOST_SAMPLED = 500;
/** Fewer foreign words than this are names and borrowings. */
const LEAST_SHARE = 0.04;

/** Of two languages that fit as well, the earlier wins. */
const COMMONEST = ['en', 'fr', 'es', 'de', 'it', 'pt', 'sv', 'da', 'nb', 'nl', 'cs', 'tr', 'fi', 'ru'];
const CANDIDATES = [...new Set([...COMMONEST, ...Object.keys(LANGUAGES)])];
/** These have accents in so few words that a list full of them is in another language. */
const UNACCENTED = ['en', 'de', 'sv', 'da', 'nb'];

const LOAN_WORD = /piñata|piña colada|jalapeño|el niño|la niña|señor|café|cliché|naïve|façade|fiancé|résumé/g;
/** Accents that borrowed words often keep, so that one word with them proves nothing. */
const LOAN_ACCENTS = /[à-åç-ïò-öø-ü]/g;

/** The language that the words' letters point to, or `usual` if no other fits them clearly better. */
export function guessLanguage(entries: readonly Entry[], usual: string): string {
  const words = takeSample(entries).map((entry) =>
    parseForms(entry).word.normalize('NFC').replaceAll('İ', 'ı').toLowerCase().replace(LOAN_WORD, ''),
  );
  const misfitsIn = (code: string): string[] => words.filter((word) => !fits(word, code));
  const misfits = misfitsIn(usual);
  const isOneLoan = misfits.length === 1 && fits(misfits.join('').replace(LOAN_ACCENTS, ''), usual);
  if (isOneLoan || misfits.length < Math.max(1, words.length * LEAST_SHARE)) return usual;
  const counts = CANDIDATES.map((code) => misfitsIn(code).length);
  const fewest = Math.min(...counts);
  return fewest <= misfits.length / 2 ? (CANDIDATES[counts.indexOf(fewest)] ?? usual) : usual;
}

/** Spread over the whole list, which may be sorted. */
function takeSample(entries: readonly Entry[]): Entry[] {
  const step = Math.ceil(entries.length / MOST_SAMPLED);
  return entries.filter((_, index) => index % step === 0);
}

function fits(word: string, code: string): boolean {
  const { script, alphabet = '' } = LANGUAGES[code] ?? {};
  const letters = alphabet + (UNACCENTED.includes(code) ? '' : (SPELLING_LETTERS[code] ?? ''));
  // Only Latin and Cyrillic are shared by several languages.
  const isShared = script === 'Latin' || script === 'Cyrillic';
  return (word.match(/[\p{Ll}\p{Lo}]/gu) ?? []).every(
    (letter) => letters.includes(letter) || (!isShared && findScript(letter) === script),
  );
}
