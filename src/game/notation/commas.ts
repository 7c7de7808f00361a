// After a comma may come grammar (`der Hund, -e`), another form (`alto, alta`) or just the rest of a phrase.
import { changed, isEnding, isMarkedEnding } from './endings.ts';
import { withoutLabels } from './marks.ts';
import { isArticle, isCapitalised, lastWordOf, sharedStart, unaccented, wordsIn } from './words.ts';

/** Arabic puts ج before a plural, where others put a comma. */
const ARABIC_PLURAL = / ج\.? /;
/** The comma may be left out: `der Hund -e`. */
const SPACE_BEFORE_ENDING = /(\p{L}) (?=[-–¨]-?\p{Ll}{1,4}(?:,| -|$))/gu;
/** The last of a verb's principal parts: `fahren, fuhr, ist gefahren`. */
const PERFECT = /^(?:hat|ist|heeft|is) (?:sich )?\p{L}+[ntd]$/u;
/** How much of a word another form of it repeats. */
const LEAST_SHARE = 0.7;

export function listedFormsOf(text: string, language?: string): string[] {
  const parts = text
    .replace(ARABIC_PLURAL, ',')
    .replace(SPACE_BEFORE_ENDING, '$1,')
    .split(/ ?[,،] ?/)
    .map((part) => withoutLabels(part, language));
  const [head = '', ...rest] = parts.filter(Boolean);
  const [word, [next]] = [lastWordOf(head), rest];
  if (next === undefined) return [head];
  if (isEnding(word, next) && rest.every((part) => isMarkedEnding(part) || part.length < word.length)) {
    return [[head, ...rest.filter((part) => /^-?\p{L}+$/u.test(part) && isEnding(word, part))].join('/')];
  }
  const forms = rest.filter((part) => !isMarkedEnding(part));
  if (/^d(?:er|ie|as)$/.test(next) && isCapitalised(head) && head === word) return [head, `${next} ${head}`];
  if (arePartsOfVerb(head, rest.at(-1) ?? '')) return [head];
  if (ARABIC_PLURAL.test(text) || forms.every((form) => isFormOf(head, form))) return [head, ...forms];
  return [text];
}

function arePartsOfVerb(head: string, last: string): boolean {
  // `aufstehen, steht auf`
  const endsInPrefix = last.includes(' ') && lastWordOf(head).startsWith(lastWordOf(last));
  return /^(?:sich )?\p{Ll}+n$/u.test(head) && (PERFECT.test(last) || endsInPrefix);
}

function isFormOf(head: string, other: string): boolean {
  if (head.startsWith('to ') && other.startsWith('to ')) return true;
  const [word, form] = [mainWordOf(head), mainWordOf(other)];
  if (word === undefined || form === undefined || head.toLowerCase() === other.toLowerCase()) return false;
  const shared = sharedStart(unaccented(word), unaccented(form));
  // A German plural may be far from its noun: `das Ei, die Eier`.
  if (/^d(?:er|ie|as) /.test(head) && isCapitalised(word)) return shared >= 2;
  return shared >= Math.max(3, word.length * LEAST_SHARE) || changed(word, form) === form;
}

/** The one word of a text, apart from its article. */
function mainWordOf(text: string): string | undefined {
  const words = wordsIn(text.replace(/^l['’]/, ''));
  return words.length === 1 || (words.length === 2 && isArticle(words[0])) ? words.at(-1) : undefined;
}
