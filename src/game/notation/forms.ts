// Reads dictionary notation such as `(to) run` into the word to play and the other accepted forms.
import { tidy } from '../letters/text.ts';
import type { Entry } from '../types.ts';
import { expandPlaceholders, isLabel, isPlaceholder } from './abbreviations.ts';
import { expandWordChoices, splitAtCommas, splitPhrases } from './alternatives.ts';
import { isEnding, isMarkedEnding, splitWords, wordSet } from './words.ts';

export interface Forms {
  /** What goes on the board. */
  readonly word: string;
  /** Every text that wins: the word first, then the entry as written, then the other forms, spelt out. */
  readonly accepted: readonly string[];
}

const LONGEST_ENTRY = 300;
const MAX_FORMS = 24;
const ONE_PLAIN_WORD = /^[\p{L}\p{M}]*$/u;
/** A single letter is not accepted as a form, or guessing that letter would win the round. */
const AT_MOST_A_LETTER = /^\p{LC}?$/u;

/** Unclear notation leaves the text whole. Without a language, the notation of every language is read. */
export function parseForms({ word: written, literal }: Entry, language?: string): Forms {
  const whole = { word: written, accepted: [written] };
  if (literal || written.length > LONGEST_ENTRY || ONE_PLAIN_WORD.test(written)) return whole;
  const text = tidy(written);
  // Each step expands a text into its variants, with the one for the board first.
  const [word = '', ...others] = expandBrackets(joinVerbs(withoutFootnotes(text), language))
    .flatMap(splitPhrases)
    .flatMap((phrase) => splitAtCommas(phrase, language))
    .flatMap(expandWordChoices)
    .flatMap(expandPlaceholders);
  if (word === text || !/\p{L}/u.test(word) || BRACKET.test(word)) return whole;
  const accepted = new Set([word, text, ...others.filter((form) => !AT_MOST_A_LETTER.test(form))]);
  return { word, accepted: [...accepted].slice(0, MAX_FORMS) };
}

/** A star or dagger before a word: `*because`. */
const OPENING_MARK = /^[*†‡]+ ?(?=\p{L})/u;
/** A mark after a word or phrase, as in `because*` and `island •`, but not `Lehrer*in` or `salt • pepper`. */
const CLOSING_MARK = /([\p{L}\p{M}.!?)]) ?[*＊∗†‡§※•·●▪◆♦★☆]+(?=$| ?[,;/([])/gu;
/** These also belong to short names: `km²`, `C#`. */
const CLOSING_SIGN = /([\p{L}\p{M}]{3})(?: ?[¹²³⁴-⁹°^#]+| \+)$/u;

function withoutFootnotes(text: string): string {
  return text.replace(OPENING_MARK, '').replace(CLOSING_MARK, '$1').replace(CLOSING_SIGN, '$1');
}

const BRACKET = /[()[\]{}（）【】]/;
/** A note in brackets, which may hold one more pair. */
const NOTE = /[([{（【](?:[^()[\]{}（）【】]|\([^()]*\))*[)\]}）】]/g;
const MAX_NOTES = 4;
/** `cat /kæt/` */
const PRONUNCIATION = / \/[^ /][^/]*\/(?= |$)/g;
/** A word, then what may be its ending: `actif (ve)`, `Lehrer*in`, `étudiant·e`. */
const WORD_AND_ENDING = /(\p{L}+)(?: ?\((-?\p{L}+)\)(?!\p{L})|[*:_·](\p{L}+))?/gu;
/** Longer than this, what is joined to a word's end is more likely a gloss: `bank(river)`. */
const LONGEST_ADDITION = 3;

/** A text without its notes, then with those that are part of the phrase: all of them, and each alone. */
function expandBrackets(written: string): string[] {
  const text = written.replace(PRONUNCIATION, '').replace(WORD_AND_ENDING, toSlashEnding);
  const parts = [...text.matchAll(NOTE)].filter((note) => isPartOfPhrase(note[0], note.index, text));
  const places = parts.slice(0, MAX_NOTES).map(({ index }) => index);
  const keeping = (kept: readonly number[]): string => {
    const marked = text.replace(NOTE, (note, at: number) => (kept.includes(at) ? note.slice(1, -1) : '\0'));
    return tidy(marked.replace(/ \0(?=[,;.!?/])/g, ''));
  };
  return [...new Set([[], places, ...places.map((at) => [at])].map(keeping))];
}

/** Rewrites `actif (ve)` as `actif/ve`, the only form that the later steps read. */
function toSlashEnding(written: string, word: string, bracketed?: string, joined?: string): string {
  const ending = bracketed ?? joined;
  return ending !== undefined && isEnding(word, ending) ? `${word}/${ending}` : written;
}

/** False for a label, a pronunciation, a reading or a list of other forms. */
function isPartOfPhrase(note: string, at: number, text: string): boolean {
  const inside = note.slice(1, -1);
  const words = splitWords(inside);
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

const PREFIXES = wordSet(`ab an auf aus bei da dar durch ein entgegen fern fest fort frei heim her hin hoch
  kennen leid los mit nach rad raus rein rüber runter sauber spazieren statt teil um unter über vor voran
  vorbei weg weh weiter wieder zu zurecht zurück zusammen
  aan achter af bij binnen deel dicht klaar langs mee na neer om onder op plaats rond samen schoon tegen
  terug thuis uit vast voor`);
/** `her`, `hin` and `da` join the other prefixes: `heraus`, `hinein`, `dabei`. */
const DIRECTION = /^(?:her|hin|da|vor)(?=..)/;
/** Also English words, as in `door/garden`. */
const DUTCH_PREFIXES = wordSet('in door over toe open');

const INFINITIVE = /^\p{Ll}+(?:en|[lr]n|aan)$|^(?:sein|tun|zijn)$/u;
/** They end like verbs, but `vor/hinten` is a choice. */
const NO_VERBS = wordSet(`oben unten hinten innen außen drinnen draußen neben gegen wegen zwischen offen
  geschlossen binnen buiten boven beneden tegen tussen open gesloten alleen`);

const SPLIT_WORD = /(\p{L}+) ?(\/\/?|[|·•]) ?(\p{L}+)|\p{L}+/gu;
/** Two prefixes for one verb: `ein-/aussteigen`, `an/aus/ziehen`. */
const SHARED_VERB = /(\p{L}+)(?:-\/(\p{L}+)|\/(\p{L}+\/\p{L}+))?/gu;

/** Joins the German and Dutch verbs that a list marks as separable: `mit/singen`, `an|rufen`, `op·staan`. */
function joinVerbs(text: string, language = 'nl'): string {
  return text
    .replace(SHARED_VERB, repeatVerb)
    .replace(SPLIT_WORD, (written, prefix = '', mark = '', verb = '') =>
      isPrefix(prefix.toLowerCase(), mark, language) && INFINITIVE.test(verb) && !NO_VERBS.has(verb)
        ? prefix + textBetween(prefix, verb) + verb
        : written,
    );
}

function repeatVerb(written: string, first: string, joined?: string, split?: string): string {
  const second = (joined ?? split)?.replace('/', '');
  if (second === undefined || !PREFIXES.has(first) || !INFINITIVE.test(second)) return written;
  const lengths = [...PREFIXES].filter((prefix) => second.startsWith(prefix)).map(({ length }) => length);
  const verb = second.slice(Math.max(...lengths, 0));
  const isPair =
    verb !== second && (split === undefined || split.endsWith(`/${verb}`)) && !NO_VERBS.has(verb);
  return isPair ? `${first}${verb} / ${second}` : written;
}

function isPrefix(word: string, mark: string, language: string): boolean {
  if (PREFIXES.has(word) || PREFIXES.has(word.replace(DIRECTION, ''))) return true;
  return DUTCH_PREFIXES.has(word) && (language === 'nl' || mark !== '/');
}

/** `da sein` and `Rad fahren` are two words, and Dutch puts a hyphen between two vowels: `mee-eten`. */
function textBetween(prefix: string, verb: string): string {
  if (verb === 'sein' || verb === 'zijn' || prefix === 'spazieren' || prefix === 'Rad') return ' ';
  return /^(?:naa|[mt][eo]ee)/.test(prefix + verb) ? '-' : '';
}
