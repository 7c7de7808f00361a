import { inflectionsOf, PARTICLES, PREFIX, SMALL_WORD } from './inflections.ts';
import { spell } from './letters.ts';
import { characters } from './text.ts';

const BLANK = '___';

/** A letter or digit of a script that puts spaces between its words. The range is Thai to Myanmar. */
const SPACED = "[^ '\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}ー\\u0e00-\\u109f\\p{sc=Khmer}]";
/** Ends each copy of a clue. No mention crosses it, and it is longer than any look back. */
const GAP = ' \n     ';

/** The clue with each mention of the answer blanked, whatever its case, accents, punctuation or ending. */
export function blankAnswer(clue: string, answer: string, language: string): string {
  const plainAnswer = plainly(characters(answer), language).join('');
  const whole = wordsOf(plainAnswer);
  if (whole.length === 0) return clue.replaceAll(answer, BLANK);
  const main = wordsOf(plainAnswer.trim().replace(SMALL_WORD, ''));

  const source = characters(clue);
  const plain = plainly(source, language);
  // Safari before 16.4 has no lookbehind. So the text is repeated, and a pattern looks ahead
  // to the next copy: one lap less four characters on, it sees the four characters behind it.
  const text = plain.join('');
  const lap = [...(text + GAP)].length;
  const laps = (text + GAP).repeat(3);
  const mention = [...new Set([whole, main].map((words) => mentionOf(words, language, lap)))].join('|');
  // Anywhere but inside a cluster, or inside a word of a spaced script.
  const edge = `(?!\\p{M}|(?=[^]{${lap - 1}}${SPACED})${SPACED})`;
  const afterPrefix = `(?=(?<rest>.*))(?=[^]{${lap - 4},${lap}}${edge}(?:${PREFIX})\\k<rest>\n)`;
  const pattern = `(?=${mention})${afterPrefix}(?:${mention})(?:'s)?(?=${PARTICLES}${edge})`;

  // The full pattern is slow to compile, and most clues come nowhere near their answer.
  if (!new RegExp(mention, 'u').test(laps)) return clue;
  // For each code unit of the plain text, the character that it came from.
  const origins = plain.flatMap((part, index) => part.split('').map(() => index));
  for (const { 0: found, index } of laps.matchAll(new RegExp(pattern, 'gu'))) {
    if (index >= text.length) break;
    const [first = 0, last = 0] = [origins[index], origins[index + found.length - 1]];
    source.fill('', first, last + 1)[first] = BLANK;
  }
  return source.join('');
}

function wordsOf(plain: string): string[] {
  return plain.match(/[^ ']+/g) ?? [];
}

/** A pattern for the words, joined or apart, with the last in any of its forms. */
function mentionOf(words: readonly string[], language: string, lap: number): string {
  const last = words.at(-1);
  if (last === undefined) return '[]';
  // One more letter makes another word of a very short one: "hi" and "his".
  const longEnough = last.length < 3 ? `(?=[^]{${lap - 4}}[^ ]{4})` : '';
  return [...words.slice(0, -1), `(?:${inflectionsOf(last, language)}${longEnough}|${last})`].join("[ ']*");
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
