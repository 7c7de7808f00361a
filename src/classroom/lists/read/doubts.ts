// Warns of lists that no rule can be sure of, and offers the other reading.
import type { Entry } from '../../../game/types.ts';
import { message } from '../../../messages/message.ts';
import type { Choices } from './choices.ts';
import { countWords, fraction, isLowerCase } from './patterns.ts';
import { filledCells, makeDoubt, type Doubt } from './row.ts';
import type { Table } from './table.ts';

/** What often tells two languages apart: capitals, accents, articles, final vowels and some letters. */
const TRAITS = [/^\p{Lu}/u, /[^ -~]/, / /, /[aio]$/, /[aeiou]$/, /[hkwy]/];

/** Lines may be pairs if they stand in blocks of two, or if every second one seems to be in another language. */
export function pairDoubts({ body, passed }: Table, { pairLines }: Partial<Choices>): Doubt[] {
  if (pairLines !== undefined || !body[3] || body.some((row) => filledCells(row).length > 1)) return [];
  const isInPlace = body.every(({ line }, at) => (line - 1 === body[at - 1]?.line) === (at % 2 === 1));
  const areInTwos = isInPlace && passed.size < 2 && body.length % 2 === 0;
  const words = body.slice(0, 100).map((row) => filledCells(row).join().trim());
  const traits = TRAITS.map((trait) => words.map((word) => trait.test(word)));
  // A translation often starts like its word: book, boek.
  const echoes = words.map((word, at) => word[0] === words[at - 1]?.[0]);
  const mayPair = areInTwos || [...traits, echoes].some(favoursOneSide);
  return mayPair ? [makeDoubt('list.warning.maybePairs', 'list.other.pair', { pairLines: true })] : [];
}

/** Whether odd and even lines differ by more than chance: a chi-squared test, stricter for long lists. */
function favoursOneSide(marks: readonly boolean[]): boolean {
  const share = fraction(marks, Boolean);
  const lead = marks.reduce((sum, mark, at) => sum + (Number(mark) - share) * (at % 2 ? 1 : -1), 0);
  return lead ** 2 / (marks.length * share * (1 - share)) >= Math.max(6, marks.length / 8);
}

/** Entries with commas may be several words, and a sentence among single words may be an example. */
export function entryDoubts(entries: readonly Entry[]): Doubt[] {
  const areSeveral = fraction(entries, ({ word, clue }) => !clue && /,[^,]+,/.test(word)) > 0.5;
  if (areSeveral) return [{ warning: message('list.warning.severalWords') }];
  const text = entries.find(isSentence)?.word;
  const areShort = fraction(entries, (entry) => countWords(entry.word) < 3 && !isSentence(entry)) > 0.5;
  const alternatives = [{ label: message('list.other.skipSentences'), chosen: { skipSentences: true } }];
  return text && areShort ? [{ warning: message('list.warning.sentence', { text }), alternatives }] : [];
}

export function isSentence({ word, clue }: Entry): boolean {
  const isPunctuated = /\p{Sentence_Terminal}\p{Quotation_Mark}?$/u.test(word) && !isLowerCase(word);
  return !clue && (countWords(word) > (isPunctuated ? 2 : 5) || word.endsWith('。'));
}
