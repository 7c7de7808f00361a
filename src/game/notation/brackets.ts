// What stands in brackets may be left out: `(to) run`, `colo(u)r`, `bright [adj.]`.
import { tidy } from '../text.ts';
import { isEnding, isMarkedEnding } from './endings.ts';
import { isLabel, isPlaceholder } from './marks.ts';
import { wordsIn } from './words.ts';

export const BRACKET = /[()[\]{}（）【】]/;
/** A note in brackets, which may hold one more pair. */
const NOTE = /[([{（【](?:[^()[\]{}（）【】]|\([^()]*\))*[)\]}）】]/g;
const MOST_NOTES = 4;
/** `cat /kæt/` */
const PRONUNCIATION = / \/[^ /][^/]*\/(?= |$)/g;
/** A word, then what may be its ending: `actif (ve)`, `Lehrer*in`, `étudiant·e`. */
const WORD_AND_ENDING = /(\p{L}+)(?: ?\((-?\p{L}+)\)(?!\p{L})|[*:_·](\p{L}+))?/gu;
/** Longer than this, what is joined to a word's end is more likely a gloss: `bank(river)`. */
const LONGEST_ADDITION = 3;

/** A text without its notes, then with those that are part of the phrase: all of them, and each alone. */
export function readingsOf(written: string): string[] {
  const text = written.replace(PRONUNCIATION, '').replace(WORD_AND_ENDING, asChoice);
  const parts = [...text.matchAll(NOTE)].filter((note) => isPartOfPhrase(note[0], note.index, text));
  const places = parts.slice(0, MOST_NOTES).map(({ index }) => index);
  const keeping = (kept: readonly number[]): string => {
    const marked = text.replace(NOTE, (note, at: number) => (kept.includes(at) ? note.slice(1, -1) : '\0'));
    return tidy(marked.replace(/ \0(?=[,;.!?/])/g, ''));
  };
  return [...new Set([[], places, ...places.map((at) => [at])].map(keeping))];
}

/** Writes an ending in the one way that the later steps read: `actif/ve`. */
function asChoice(written: string, word: string, bracketed?: string, joined?: string): string {
  const ending = bracketed ?? joined;
  return ending !== undefined && isEnding(word, ending) ? `${word}/${ending}` : written;
}

/** False for a label, a pronunciation, a reading or a list of other forms. */
function isPartOfPhrase(note: string, at: number, text: string): boolean {
  const inside = note.slice(1, -1);
  const words = wordsIn(inside);
  const [before = ' ', after = ' '] = [text[at - 1], text[at + note.length]];
  if (/[^\p{L}\p{M} './’-]|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u.test(inside)) return false;
  if (/\p{L}/u.test(after)) return true;
  if (isMarkedEnding(inside) || words.some((word) => isLabel(word))) return false;
  if (at === 0) return true;
  if (!note.startsWith('(')) return false;
  // `study(ies)` and `cheval(aux)` replace letters, so they can't just be added.
  if (before !== ' ') return inside.length <= LONGEST_ADDITION && !/^(?:[iv]es|aux|.)$/.test(inside);
  // Several words are a gloss, unless they are like `(for sb.)`.
  return words.length === 1 ? inside.length > 1 : words.some(isPlaceholder);
}
