// Splits an entry at slashes, semicolons and commas: `car/motor vehicle`, `el/la pianista`, `alto, alta`.
import { isLabel, isPlaceholder, withoutLabels } from './abbreviations.ts';
import {
  commonPrefixLength,
  inflect,
  isArticle,
  isCapitalised,
  isEnding,
  isMarkedEnding,
  lastWord,
  soundAlike,
  splitWords,
  unaccented,
  withEnding,
  wordSet,
} from './words.ts';

const MAX_ALTERNATIVES = 8;
const MAX_WORDS_IN_SYNONYM = 4;

/** Words that are seldom a phrase alone, so they share what follows: `make/earn money`. */
const DEPENDENT_WORDS =
  wordSet(`yes she his her him you get make take have play elle ils mon ton son sie mein dein
  haben sein ser estar être avoir él ella lui hij han она`);
/** A slash that is part of the word: `24/7`, `km/h`, `and/or`, an address. */
const NO_CHOICE = /\d|(?:^|\/)[a-z]?(?:\/|$)|^(?:and\/or|und\/oder|et\/ou|км\/ч)$/i;
/** The article to use once a noun's ending has changed. Uncertain ones are left out. */
const CHANGED_ARTICLES: ReadonlyMap<string, string> = new Map(
  Object.entries({ el: 'la', le: 'la', il: 'la', o: 'a', der: 'die', das: 'die', die: 'die', the: 'the' }),
);
/** In `der/die Angestellte, -n`, the ending belongs to neither article. */
const SHARED_PLURAL = /^(der\/\S+ \p{L}+)\/(?!-?in).*/u;

export function splitPhrases(text: string): string[] {
  return splitAtSemicolons(text)
    .slice(0, MAX_ALTERNATIVES)
    .flatMap(splitAtSpacedSlashes)
    .flatMap(splitAtSlashes);
}

function splitAtSemicolons(text: string): string[] {
  const sides = text.split(/ ?[;；؛] ?/).filter(Boolean);
  const lengths = sides.map((side) => splitWords(side).filter((word) => !isPlaceholder(word)).length);
  const isSentence = isCapitalised(text) && Math.min(...lengths) > 1;
  return isSentence || Math.max(...lengths) > MAX_WORDS_IN_SYNONYM ? [text] : sides;
}

/** A slash with spaces separates phrases, except in `el / la pianista` or `amigo / a`. */
function splitAtSpacedSlashes(text: string): string[] {
  const sides = text.split(/ \/ ?|\/ /, MAX_ALTERNATIVES);
  const [left = '', right] = sides;
  if (right === undefined || /\d ?\/ ?\d/.test(text)) return [text];
  const word = lastWord(left);
  const isOneWord = isArticle(left) || isPlaceholder(word) || isEnding(word, right);
  return isOneWord ? [sides.join('/')] : sides;
}

function splitAtSlashes(text: string): string[] {
  const sides = text.split('/', MAX_ALTERNATIVES);
  const [left = [], right = []] = sides.map(splitWords);
  const [before = '', after = ''] = [left.at(-1), right[0]];
  const isFixed = NO_CHOICE.test(`${before}/${after}`) && !isArticle(after);
  if (/[?!]$/.test(before)) return sides;
  if (isFixed || isEnding(before, after) || isLabel(before) || isPlaceholder(before)) return [text];
  const isDependent =
    (before.length <= 2 && before !== 'up') || isArticle(before) || DEPENDENT_WORDS.has(before);
  if (right.length === 1 && (sides.length === 2 || isDependent || !sides.at(-1)?.includes(' '))) {
    // `motor vehicle/car` and `take a bath/shower` look alike, so they are read both ways.
    return left.length > 1 && after.length > 2 && !isDependent ? [text, after] : [text];
  }
  const repeats = left.length > 1 && (left[0] === after || before === right.at(-1));
  const areNouns = left.length > 1 && isArticle(left[0]) && isArticle(after) && !isArticle(before);
  const sharesRest = isDependent || isArticle(right[1]) || (left.length > 1 && /^I |[.?!]$/.test(text));
  return repeats || areNouns || !sharesRest ? sides : [text];
}

/** Takes the same side of every slash, so `el/la amigo/a` never gives "el amiga". */
export function expandWordChoices(written: string): string[] {
  const text = written.replace(SHARED_PLURAL, '$1');
  return text
    .split('/', MAX_ALTERNATIVES)
    .map((_, index) => text.replace(/[^ ,!?¡¿]+/g, (choices) => pickChoice(choices, index)))
    .map((form) => withFittingArticle(form, text));
}

function pickChoice(choices: string, index: number): string {
  const parts = choices.split('/');
  const [first = '', second] = parts;
  const choice = parts[index] ?? first;
  if (second === undefined) return choices;
  if (isEnding(first, second) && !/\d/.test(first)) {
    return choice === first ? first : withEnding(first, choice);
  }
  return NO_CHOICE.test(choices) && !parts.every(isArticle) ? choices : choice;
}

/** `el amigo/a` gives "la amiga". */
function withFittingArticle(form: string, text: string): string {
  const [article = '', noun = '', more] = splitWords(text);
  const [word = '', ending = ''] = noun.split('/');
  const changed = lastWord(form);
  if (more !== undefined || !isArticle(article) || changed === word || !isEnding(word, ending)) return form;
  const fitting = changed.endsWith('s') && article !== 'the' ? undefined : CHANGED_ARTICLES.get(article);
  return fitting === undefined ? changed : `${fitting} ${changed}`;
}

/** Arabic puts ج before a plural, where others put a comma. */
const ARABIC_PLURAL = / ج\.? /;
/** The comma may be left out: `der Hund -e`. */
const SPACE_BEFORE_ENDING = /(\p{L}) (?=[-–¨]-?\p{Ll}{1,4}(?:,| -|$))/gu;
/** The last of a verb's principal parts: `fahren, fuhr, ist gefahren`. */
const PERFECT = /^(?:hat|ist|heeft|is) (?:sich )?\p{L}+[ntd]$/u;
/** Another form of a word repeats at least this fraction of it. */
const MIN_SHARED_START = 0.7;

/** After a comma may come grammar (`der Hund, -e`), another form or spelling (`grey, gray`), or more of a phrase. */
export function splitAtCommas(text: string, language?: string): string[] {
  const parts = text
    .replace(ARABIC_PLURAL, ',')
    .replace(SPACE_BEFORE_ENDING, '$1,')
    .split(/ ?[,،] ?/)
    .map((part) => withoutLabels(part, language));
  const [head = '', ...rest] = parts.filter(Boolean);
  const [word, [next]] = [lastWord(head), rest];
  if (next === undefined) return [head];
  if (isEnding(word, next) && rest.every((part) => isMarkedEnding(part) || part.length < word.length)) {
    return [[head, ...rest.filter((part) => /^-?\p{L}+$/u.test(part) && isEnding(word, part))].join('/')];
  }
  const forms = rest.filter((part) => !isMarkedEnding(part));
  if (/^d(?:er|ie|as)$/.test(next) && isCapitalised(head) && head === word) return [head, `${next} ${head}`];
  if (arePartsOfVerb(head, rest.at(-1) ?? '')) return [head];
  if (rest.length === 1 && soundAlike(head, next)) return [head, next];
  if (ARABIC_PLURAL.test(text) || forms.every((form) => isInflection(head, form))) return [head, ...forms];
  return [text];
}

function arePartsOfVerb(head: string, last: string): boolean {
  // `aufstehen, steht auf`
  const endsInPrefix = last.includes(' ') && lastWord(head).startsWith(lastWord(last));
  return /^(?:sich )?\p{Ll}+n$/u.test(head) && (PERFECT.test(last) || endsInPrefix);
}

function isInflection(head: string, other: string): boolean {
  if (head.startsWith('to ') && other.startsWith('to ')) return true;
  const [word, form] = [findMainWord(head), findMainWord(other)];
  if (word === undefined || form === undefined || head.toLowerCase() === other.toLowerCase()) return false;
  const shared = commonPrefixLength(unaccented(word), unaccented(form));
  // A German plural may be far from its noun: `das Ei, die Eier`.
  if (/^d(?:er|ie|as) /.test(head) && isCapitalised(word)) return shared >= 2;
  return shared >= Math.max(3, word.length * MIN_SHARED_START) || inflect(word, form) === form;
}

/** The one word of a text, apart from its article. */
function findMainWord(text: string): string | undefined {
  const words = splitWords(text.replace(/^l['’]/, ''));
  return words.length === 1 || (words.length === 2 && isArticle(words[0])) ? words.at(-1) : undefined;
}
