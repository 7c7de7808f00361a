// A slash or semicolon offers whole phrases (`car/motor vehicle`) or a choice of one word (`el/la pianista`).
import { isEnding, withEnding } from './endings.ts';
import { isLabel, isPlaceholder } from './marks.ts';
import { isArticle, isCapitalised, lastWordOf, setOf, wordsIn } from './words.ts';

const MOST_ALTERNATIVES = 8;
const MOST_WORDS_IN_SYNONYM = 4;

/** Like articles and words of two letters, these seldom stand alone: `make/earn money`. */
const LEANING_WORDS =
  setOf(`yes she his her him you get make take have play elle ils mon ton son sie mein dein
  haben sein ser estar être avoir él ella lui hij han она`);
/** A slash that is part of the word: `24/7`, `km/h`, `and/or`, an address. */
const NO_CHOICE = /\d|(?:^|\/)[a-z]?(?:\/|$)|^(?:and\/or|und\/oder|et\/ou|км\/ч)$/i;
/** The article that goes with a changed ending. None does where it is uncertain. */
const CHANGED_ARTICLES: ReadonlyMap<string, string> = new Map(
  Object.entries({ el: 'la', le: 'la', il: 'la', o: 'a', der: 'die', das: 'die', die: 'die', the: 'the' }),
);
/** In `der/die Angestellte, -n`, the ending belongs to neither article. */
const SHARED_PLURAL = /^(der\/\S+ \p{L}+)\/(?!-?in).*/u;

export function phrasesOf(text: string): string[] {
  return synonymsOf(text).slice(0, MOST_ALTERNATIVES).flatMap(spacedSidesOf).flatMap(sidesOf);
}

function synonymsOf(text: string): string[] {
  const sides = text.split(/ ?[;；؛] ?/).filter(Boolean);
  const lengths = sides.map((side) => wordsIn(side).filter((word) => !isPlaceholder(word)).length);
  const isSentence = isCapitalised(text) && Math.min(...lengths) > 1;
  return isSentence || Math.max(...lengths) > MOST_WORDS_IN_SYNONYM ? [text] : sides;
}

/** Spaces around a slash part phrases, unless it is `el / la pianista` or `amigo / a`. */
function spacedSidesOf(text: string): string[] {
  const sides = text.split(/ \/ ?|\/ /, MOST_ALTERNATIVES);
  const [left = '', right] = sides;
  if (right === undefined || /\d ?\/ ?\d/.test(text)) return [text];
  const word = lastWordOf(left);
  const isOneWord = isArticle(left) || isPlaceholder(word) || isEnding(word, right);
  return isOneWord ? [sides.join('/')] : sides;
}

function sidesOf(text: string): string[] {
  const sides = text.split('/', MOST_ALTERNATIVES);
  const [left = [], right = []] = sides.map(wordsIn);
  const [before = '', after = ''] = [left.at(-1), right[0]];
  const isFixed = NO_CHOICE.test(`${before}/${after}`) && !isArticle(after);
  if (/[?!]$/.test(before)) return sides;
  if (isFixed || isEnding(before, after) || isLabel(before) || isPlaceholder(before)) return [text];
  const isLeaning = (before.length <= 2 && before !== 'up') || isArticle(before) || LEANING_WORDS.has(before);
  if (right.length === 1 && (sides.length === 2 || isLeaning || !sides.at(-1)?.includes(' '))) {
    // `motor vehicle/car` and `take a bath/shower` look alike, so they are read both ways.
    return left.length > 1 && after.length > 2 && !isLeaning ? [text, after] : [text];
  }
  const repeats = left.length > 1 && (left[0] === after || before === right.at(-1));
  const areNouns = left.length > 1 && isArticle(left[0]) && isArticle(after) && !isArticle(before);
  const sharesRest = isLeaning || isArticle(right[1]) || (left.length > 1 && /^I |[.?!]$/.test(text));
  return repeats || areNouns || !sharesRest ? sides : [text];
}

/** The choices go together: `el/la amigo/a` is never "el amiga". */
export function wordChoicesOf(written: string): string[] {
  const text = written.replace(SHARED_PLURAL, '$1');
  return text
    .split('/', MOST_ALTERNATIVES)
    .map((_, index) => text.replace(/[^ ,!?¡¿]+/g, (choices) => choiceOf(choices, index)))
    .map((form) => withFittingArticle(form, text));
}

function choiceOf(choices: string, index: number): string {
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
  const [article = '', noun = '', more] = wordsIn(text);
  const [word = '', ending = ''] = noun.split('/');
  const changed = lastWordOf(form);
  if (more !== undefined || !isArticle(article) || changed === word || !isEnding(word, ending)) return form;
  const fitting = changed.endsWith('s') && article !== 'the' ? undefined : CHANGED_ARTICLES.get(article);
  return fitting === undefined ? changed : `${fitting} ${changed}`;
}
