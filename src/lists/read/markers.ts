// What people add as they type: bullets, numbering, Markdown, and notes on a word's grammar.
import { shareOf } from './looks.ts';

const BULLET = '[・■□☐➢➤►✓✔•◦▪●○·‣*+\\-–—\\uf0b7\\uf0a7]';

/** A capital with a full stop is left to `withPlainNumbers`, because it may be an initial. */
const NUMBERING = '\\(?(?:(?:\\p{Nd}{1,5}|[a-z](?!\\. ?[a-z]\\.)|[ivx]{2,5})[.)]|\\p{L}\\))';

/** `1.`, `1)`, `a)`, `•` or `-`, and the space after it. */
export const MARKER = new RegExp(
  `^[ \\t]{0,16}(?:${BULLET}|${NUMBERING})(?:[ \\t\\u00a0]+(?:\\[[ xX]\\] )?|$)`,
  'u',
);
export const BULLETED = new RegExp(`^[ \\t]{0,16}${BULLET}[ \\t\\u00a0]`, 'u');
export const HEADING = /^ {0,3}#+(?: |$)/;

/** Says something about a word, but not what it means: `m`, `adj.`, `-en`, `der`, `/kæt/`. */
export const NOTE = new RegExp(
  '^(?:[-¨].{0,8}|[a-z]{1,6}\\.|n?[mfnv](?:/[mfn]|pl)?|[/[].*[/\\]]|https?:.*|pl|sg|ad[jv]|prep|noun|verb|' +
    'adjective|adverb|(?:mascul|femin)ine?|neuter|plural|der|die|das|el|l[ae]|il|het|de|en|ett|sich|up|away|out|off)$',
  'i',
);

const COUNTER =
  /^[ \p{Cf}]{0,8}(?:[#[(（]?(\p{Nd}{1,5}(?!\p{L})|[①-⑳])(?: ?[\p{Pd}\p{Pe}:.、．：]{1,2})?\p{Zs}{0,8}(?=[\p{L}¿¡*])|([A-Z]|[IVX]{2,4})\.[ \t]+(?!\p{Lu}\.))/u;
const ROMAN = 'I II III IV V VI VII VIII IX X XI XII'.split(' ');
const EMPHASIS = /(^|[\s|(])(\*\*|__|[*_`])(?=[\p{L}\p{N}¿¡])([^*_`\t]{0,199}[^*_`\t ])\2(?![\p{L}\p{N}])/gu;
const BOLD_LINE = /^\*\*[^*]+\*\*:?\s*$/;

/** Unicode keeps every script's digits in order, in runs of ten. */
function numberOf(digits: string): number {
  return Array.from(digits.normalize('NFKC')).reduce((number, digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let value = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(code - value - 1))) value += 1;
    return number * 10 + (value % 10);
  }, 0);
}

/** Whatever counts up at the start of most lines is numbering, in any style. It becomes `1.`, `2.` and so on. */
export function withPlainNumbers(lines: readonly string[]): readonly string[] {
  const marks = lines.map((line) => COUNTER.exec(line)).map((match) => match?.[1] ?? match?.[2]);
  const found = marks.filter((mark) => mark !== undefined);
  const valueOf = (mark = ''): number =>
    /\p{N}/u.test(mark)
      ? numberOf(mark)
      : (found[0] === 'I' && ROMAN.indexOf(mark) + 1) || mark.charCodeAt(0) - 64;
  const rises = shareOf(found.slice(1), (mark, before) => valueOf(mark) === valueOf(found[before]) + 1);
  if (rises <= 0.5 || found.length * 2 < lines.filter((line) => line.trim()).length) return lines;
  return lines.map((line, index) => line.replace(COUNTER, `${valueOf(marks[index])}. `));
}

/** Bold that opens a line sets a word off from its clue, and a few wholly bold lines are headings. */
export function withoutEmphasis(lines: readonly string[]): string[] {
  const filled = lines.filter((line) => line.trim());
  const boldIsHeading = shareOf(filled, (line) => BOLD_LINE.test(line)) < 0.4;
  const boldIsWord = shareOf(filled, (line) => line.replace(MARKER, '').startsWith('**')) > 0.5;
  return lines.map((line) => {
    if (line.startsWith('"')) return line;
    const parted = boldIsWord ? line.replace(/([\p{L})]\*\*) (?=\p{L})/u, '$1: ') : line;
    return (boldIsHeading && BOLD_LINE.test(line) ? '# ' : '') + parted.replace(EMPHASIS, '$1$3');
  });
}
