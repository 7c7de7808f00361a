import { inflectionsOf, PARTICLES, PREFIX, SMALL_WORD } from './inflections.ts';
import { spell } from './letters.ts';
import { characters } from './text.ts';

const BLANK = '___';

/** A letter or digit of a script that puts spaces between its words. The range is Thai to Myanmar. */
const SPACED = "[^ '\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}ー\\u0e00-\\u109f\\p{sc=Khmer}]";
/** Anywhere but inside a cluster, or inside a word of such a script. */
const EDGE = `(?!\\p{M}|(?<=${SPACED})${SPACED})`;

/** The clue with each mention of the answer blanked, whatever its case, accents, punctuation or ending. */
export function blankAnswer(clue: string, answer: string, language: string): string {
  const plainAnswer = plainly(characters(answer), language).join('');
  const whole = wordsOf(plainAnswer);
  if (whole.length === 0) return clue.replaceAll(answer, BLANK);
  const main = wordsOf(plainAnswer.trim().replace(SMALL_WORD, ''));
  const mention = [...new Set([whole, main].map((words) => mentionOf(words, language)))].join('|');
  const pattern = `(?<=${EDGE}(?:${PREFIX}))(?:${mention})(?:'s)?(?=${PARTICLES}${EDGE})`;

  const source = characters(clue);
  const plain = plainly(source, language);
  // The full pattern is slow to compile, and most clues come nowhere near their answer.
  if (!new RegExp(mention).test(plain.join(''))) return clue;
  // For each code unit of the plain text, the character that it came from.
  const origins = plain.flatMap((text, index) => text.split('').map(() => index));
  for (const { 0: found, index } of plain.join('').matchAll(new RegExp(pattern, 'gu'))) {
    const [first = 0, last = 0] = [origins[index], origins[index + found.length - 1]];
    source.fill('', first, last + 1)[first] = BLANK;
  }
  return source.join('');
}

function wordsOf(plain: string): string[] {
  return plain.match(/[^ ']+/g) ?? [];
}

/** A pattern for the words, joined or apart, with the last in any of its forms. */
function mentionOf(words: readonly string[], language: string): string {
  const last = words.at(-1);
  if (last === undefined) return '[]';
  return [...words.slice(0, -1), `(?:${inflectionsOf(last, language)}|${last})`].join("[ ']*");
}

/** Each character as the letters that it counts as. All else but an apostrophe becomes a space. */
function plainly(source: readonly string[], language: string): string[] {
  return source.map((character) => {
    const plain = spell(character, language)
      .map((slot) => slot.identity)
      .join('');
    // Capitals spell ß as SS, even in German.
    if (/^[\p{L}\p{N}]/u.test(plain)) return plain.replace('ß', 'ss').replace(/[^\p{L}\p{N}\p{M}]/gu, '');
    return plain === "'" ? plain : ' ';
  });
}
