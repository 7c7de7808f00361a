// Hides the answer in its clue, in any of its inflected forms.
import { toSlots } from '../letters/slots.ts';
import { characters } from '../letters/text.ts';
import { isArticle, wordSet } from '../notation/words.ts';
import { findBaseForms } from './endings.ts';

const BLANK = '___';

/** Where a script puts no spaces between words, each character counts as one. The range is Thai to Myanmar. */
const UNSPACED = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\u0e00-\u109f\p{sc=Khmer}]/u;

/** An article or "to". A clue may mention the answer without it. */
const SMALL_WORD =
  /^(?:(?:to|the|an?|d(?:e[nrt]?|ie|as)|eine?|sich|e[lnt]|ett|l[aeo]?s?|un[aeo]?|uma?|il|gli|[oa]s?|se?|het|een|att?|å|[οη]|το) |ال|ה(?=...))(?=..)| (?:der|die|das)$/;

/** Besides those that dictionary entries are read with. A clue may be in any language. */
const OTHER_ARTICLES = wordSet(
  'den dem des einen einem einer l du unos unas uns umas ei det bir οι τα ένας μια ένα ה ال',
);

const JOINS_SMALL_WORDS = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Hangul}]/u;

/** Hebrew and Arabic join "and", "the" and "in" to the next word. Most only count before three letters or more. */
const PREFIX = /^(?:ו?[הבל]?|[وف]?(?:[بك]?ال|لل))$/;
const PREFIX_OF_LONGER_WORD = /^(?:ו?ש?[בכלמ]?ה?|[وف]?[بل]?)$/;
const LONGEST_PREFIX = 4;

/** Korean joins its particles to the word before. */
const PARTICLES =
  /^(?:[들이가은는을를의에와과도만로랑다야]|에[서게]|으로|입니다|[예에]요|처럼|보다|부터|까지|하고|한테){1,3}$/;

/** A run of characters, from `start` up to `end`. */
interface Span {
  readonly start: number;
  readonly end: number;
}

interface Word extends Span {
  /** One item for each character, folded as guesses are. */
  readonly letters: readonly string[];
}

const joinLetters = (word: Word): string => word.letters.join('');

/** The clue with each mention of the answer blanked, whatever its case, accents, punctuation or ending. */
export function blankAnswer(clue: string, answer: string, language: string): string {
  const whole = splitIntoWords(characters(answer), language).map(joinLetters);
  if (whole.length === 0) return clue.replaceAll(answer, BLANK);
  const main = whole.join(' ').replace(SMALL_WORD, '').split(' ');

  const shown = characters(clue);
  const words = splitIntoWords(shown, language);
  let blankedTo = 0;
  for (const [index, word] of words.entries()) {
    if (word.start < blankedTo) continue;
    const rest = words.slice(index);
    const mention = findMention(whole, rest, language) ?? findMention(main, rest, language);
    if (!mention) continue;
    const isPossessive = /^['’]s(?!\p{L})/iu.test(shown.slice(mention.end, mention.end + 3).join(''));
    blankedTo = mention.end + (isPossessive ? 2 : 0);
    shown.fill('', mention.start, blankedTo)[mention.start] = BLANK;
  }
  return shown.join('');
}

/** Blanks every form of the answer, longest first so that no part of one is left showing. */
export function blankForms(clue: string, forms: readonly string[], language: string): string {
  const longestFirst = [...forms].sort((one, other) => other.length - one.length);
  return longestFirst.reduce((blanked, form) => blankAnswer(blanked, form, language), clue);
}

/** Whether blanking leaves nothing of a clue but articles, and the "to" of a verb. */
export function isBlankedAway(clue: string, forms: readonly string[], language: string): boolean {
  const blanked = blankForms(clue, forms, language);
  const left = blanked.replace(/\bto\W+___/gi, '').match(/[^\p{P}\s]+/gu) ?? [];
  // Any other "to" says something, and the English "I" is not the Italian article.
  const isSmall = (word: string): boolean =>
    !/^(?:[Tt]o|I)$/.test(word) && (isArticle(word) || OTHER_ARTICLES.has(word.toLowerCase()));
  return blanked !== clue && left.every(isSmall);
}

/** The span of the answer, if these words begin with it. */
function findMention(answer: readonly string[], words: readonly Word[], language: string): Span | undefined {
  const match = (text: string, word: Word | undefined): Word | undefined =>
    word && withoutAffixes(word).find((reading) => areFormsOfOneWord(joinLetters(reading), text, language));

  const matches = answer.map((text, index) => match(text, words[index]));
  if (matches.every(Boolean)) return spanWords(matches);
  // Either may be written as one word where the other is two: "icecream" and "ice cream".
  const [joined, pair] = [answer.join(''), words.slice(0, 2)];
  return match(joined, words[0]) ?? (pair.map(joinLetters).join('') === joined ? spanWords(pair) : undefined);
}

function spanWords(words: readonly (Word | undefined)[]): Span {
  return { start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0 };
}

/** The word itself, then each form of it without a joined prefix or particle. */
function withoutAffixes(word: Word): Word[] {
  const { start, end, letters } = word;
  const readings = [word];
  if (!JOINS_SMALL_WORDS.test(joinLetters(word))) return readings;
  for (let cut = 1; cut < letters.length; cut++) {
    const [head, tail] = [letters.slice(0, cut), letters.slice(cut)];
    const prefixes = tail.length < 3 ? [PREFIX] : [PREFIX, PREFIX_OF_LONGER_WORD];
    if (cut <= LONGEST_PREFIX && prefixes.some((prefix) => prefix.test(head.join('')))) {
      readings.push({ start: start + cut, end, letters: tail });
    }
    if (PARTICLES.test(tail.join(''))) readings.push({ start, end: start + cut, letters: head });
  }
  return readings;
}

function splitIntoWords(text: readonly string[], language: string): Word[] {
  const words: { start: number; end: number; letters: string[] }[] = [];
  for (const [index, character] of text.entries()) {
    const slots = toSlots(character, language);
    // Capitals spell ß as SS, even in German.
    const letter = slots.map(({ identity }) => identity.replace('ß', 'ss')).join('');
    if (!/^[\p{L}\p{N}]/u.test(letter)) continue;
    const last = words.at(-1);
    if (last?.end === index && !UNSPACED.test(letter) && !UNSPACED.test(last.letters[0] ?? '')) {
      last.letters.push(letter);
      last.end++;
    } else words.push({ start: index, end: index + 1, letters: [letter] });
  }
  return words;
}

/** Two words are forms of one word if they have a possible base form in common. */
function areFormsOfOneWord(one: string, other: string, language: string): boolean {
  if (one === other) return true;
  // Very short words that differ by an ending are unrelated: "hi" and "his".
  if (one.length + other.length < 6) return false;
  const bases = findBaseForms(one, language);
  return findBaseForms(other, language).some((base) => bases.includes(base));
}
