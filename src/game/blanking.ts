// Hides an answer in its clue. Both are split into words, which are compared one by one.
import { areFormsOfOneWord } from './inflections.ts';
import { spell } from './letters.ts';
import { characters } from './text.ts';

const BLANK = '___';

/** Where a script puts no spaces between words, each character counts as one. The range is Thai to Myanmar. */
const UNSPACED = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\u0e00-\u109f\p{sc=Khmer}]/u;

/** An article or "to", which leaves the answer's main word when it is taken off. */
const SMALL_WORD =
  /^(?:(?:to|the|an?|d(?:e[nrt]?|ie|as)|eine?|sich|e[lnt]|ett|l[aeo]?s?|un[aeo]?|uma?|il|gli|[oa]s?|se?|het|een|att?|å|[οη]|το) |ال|ה(?=...))(?=..)| (?:der|die|das)$/;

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
  /** Each character, as the letters that it counts as. */
  readonly letters: readonly string[];
}

const textOf = (word: Word): string => word.letters.join('');

/** The clue with each mention of the answer blanked, whatever its case, accents, punctuation or ending. */
export function blankAnswer(clue: string, answer: string, language: string): string {
  const whole = wordsOf(characters(answer), language).map(textOf);
  if (whole.length === 0) return clue.replaceAll(answer, BLANK);
  const main = whole.join(' ').replace(SMALL_WORD, '').split(' ');

  const shown = characters(clue);
  const words = wordsOf(shown, language);
  let blankedTo = 0;
  for (const [index, word] of words.entries()) {
    if (word.start < blankedTo) continue;
    const rest = words.slice(index);
    const mention = mentionOf(whole, rest, language) ?? mentionOf(main, rest, language);
    if (!mention) continue;
    const isPossessive = /^['’]s(?!\p{L})/iu.test(shown.slice(mention.end, mention.end + 3).join(''));
    blankedTo = mention.end + (isPossessive ? 2 : 0);
    shown.fill('', mention.start, blankedTo)[mention.start] = BLANK;
  }
  return shown.join('');
}

/** Where the answer stands, if these words begin with it. */
function mentionOf(answer: readonly string[], words: readonly Word[], language: string): Span | undefined {
  const match = (text: string, word: Word | undefined): Word | undefined =>
    word && readingsOf(word).find((reading) => areFormsOfOneWord(textOf(reading), text, language));

  const matches = answer.map((text, index) => match(text, words[index]));
  if (matches.every(Boolean)) return spanOf(matches);
  // Either may be written as one word where the other is two: "icecream" and "ice cream".
  const [joined, pair] = [answer.join(''), words.slice(0, 2)];
  return match(joined, words[0]) ?? (pair.map(textOf).join('') === joined ? spanOf(pair) : undefined);
}

function spanOf(words: readonly (Word | undefined)[]): Span {
  return { start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0 };
}

/** A word, and what is left of it without a joined prefix or particle. */
function readingsOf(word: Word): Word[] {
  const { start, end, letters } = word;
  const readings = [word];
  if (!JOINS_SMALL_WORDS.test(textOf(word))) return readings;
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

function wordsOf(text: readonly string[], language: string): Word[] {
  const words: { start: number; end: number; letters: string[] }[] = [];
  for (const [index, character] of text.entries()) {
    const slots = spell(character, language);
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
