// Recognises patterns in a line of any language: script, capitals, labels, bullets, numbering and Markdown.

/** Japanese mixes three scripts, so they count as one. */
const SCRIPTS = ['Latin', 'Cyrillic', 'Greek', 'Arabic', 'Hebrew', 'Hangul', 'Han Hiragana Katakana'].map(
  (names) => new RegExp(`[${names.replace(/ ?(\w+)/g, '\\p{scx=$1}')}]`, 'u'),
);

/** A name and a number: `Semana 3`, `Lektion 2: Essen`, `第3课`, `Unit Three`, but not `mp3`. */
const LABEL =
  /^\s{0,8}(?:([\p{L}\p{M} ,.:–-]{1,40}?(?: #?|\p{L}{3}|\p{Lo})|第)\p{Nd}{1,4}|(\p{L}{2,20}) (?:one|two|three|four|five|six|[A-F])\b(?!\p{L})|(第)\p{Lo}{1,3}[课課章週周])/iu;

export function fraction<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}

export function tally<T>(items: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export function commonest<T>(items: readonly T[]): T | undefined {
  return [...tally(items)].sort((first, second) => second[1] - first[1])[0]?.[0];
}

/** Tells scripts apart by the first letter. Null where there is none. */
export function detectScript(text: string): number | null {
  const [letter] = /[\p{LC}\p{Lo}]/u.exec(text) ?? [];
  return letter ? SCRIPTS.findIndex((script) => script.test(letter)) : null;
}

export function isInOtherScript(text: string, others: readonly string[]): boolean {
  const own = detectScript(text);
  return own !== null && fraction(others, (other) => (detectScript(other) ?? own) !== own) > 0.8;
}

/** What the labels of one series share: `semana` for `Semana 3`. */
export function labelStem(text: string): string | undefined {
  return LABEL.exec(text)?.slice(1).find(Boolean)?.trim().toLowerCase();
}

export const isCapitalised = (text: string): boolean => /^\s*\p{Lu}/u.test(text);
export const isLowerCase = (text: string): boolean => /^\s*\p{Ll}/u.test(text);
export const isAllCapitals = (text: string): boolean => /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text);
export const hasDigit = (text: string): boolean => /\p{Nd}/u.test(text);
export const countWords = (text: string): number => text.trim().split(/\s+/, 20).length;

const BULLET = '[・■□☐➢➤►✓✔•◦▪●○·‣\\uf0b7\\uf0a7]\\ufe0f?(?!\\p{So})|[*+–—-](?!\\S)';
const NUMBERING = '\\(?(?:\\p{Nd}{1,5}|[a-z](?!\\. ?[a-z]\\.)|[ivx]{2,5})[.)](?!\\S)';

/** `1.`, `1)`, `a)`, `•` or `-`, and the space after it. These need no series to be known. */
export const MARKER = new RegExp(`^[ \\t]{0,16}(?:${BULLET}|${NUMBERING})\\s*(?:\\[[ xX]\\] )?`, 'u');
export const BULLETED = new RegExp(`^[ \\t]{0,16}(?:${BULLET})`, 'u');
export const HEADING = /^ {0,3}#+(?: |$)/;

/** Says something about a word, but not what it means: `m`, `adj.`, `-en`, `der`, `/kæt/`. */
export const NOTE = new RegExp(
  '^(?:[-¨].{0,8}|[a-z]{1,6}\\.|n?[mfnv](?:/[mfn]|pl)?|[/[].*[/\\]]|https?:.*|pl|sg|ad[jv]|prep|noun|verb|' +
    'adjective|adverb|(?:mascul|femin)ine?|neuter|plural|der|die|das|el|l[ae]|il|het|de|en|ett|sich|up|away|out|off)$',
  'i',
);

/** Any sign but those that start a word or a cell: quotes, brackets, `¿`, a blank and the separators. */
const SIGN =
  /^[\s\p{Cf}]{0,16}((?![\p{Ps}\p{Pi}\p{Pf}\p{Sc}"'¿¡_<,;|/])[\p{P}\p{S}\p{Co}][\ufe0f>-]?)(?=[\s\p{L}\p{N}\p{Ps}\p{Pi}"¿¡]|$)/u;
const NUMBER =
  /^[ \p{Cf}]{0,8}[#[(（]?(\p{Nd}{1,5}(?!\p{L})|[①-⑳Ⓐ-ⓩ㉠-㉻])(?: ?[\p{Pd}\p{Pe}:.、．：]{1,2})?\p{Zs}{0,8}(?=[\p{L}¿¡*])/u;
/** Not an initial before another, and no Chinese or Korean word of one character. */
const LETTER =
  /^[ \p{Cf}]{0,8}[(（]?([IVX]{2,4}|στ|[一二三四五六七八九十]{1,3}|[가나다라마바사아자차카타파하]|(?![\p{sc=Han}가-힣])\p{L})[ـ'׳]?(?:[.)）．、]|-\s| -(?= [\p{sc=Arabic}\p{sc=Hebrew}]))\s{0,8}(?=\S)(?!\p{L}\.)/u;
const EMPHASIS = /(^|[\s|(])(\*\*|__|[*_`])(?=[\p{L}\p{N}¿¡])([^*_`\t]{0,199}[^*_`\t ])\2(?![\p{L}\p{N}])/gu;
const BOLD_LINE = /^\*\*[^*]+\*\*:?\s*$/;

/** Whatever counts up at the start of most lines is numbering. */
function withoutCounter(lines: readonly string[], counter: RegExp): readonly string[] {
  const marks = lines.flatMap((line) => counter.exec(line)?.[1] ?? []);
  const rises = fraction(marks.slice(1), (mark, before) => follows(mark, marks[before] ?? ''));
  if (rises <= 0.5 || marks.length * 2 < lines.filter((line) => line.trim()).length) return lines;
  return lines.map((line) => (MARKER.test(line) ? line : line.replace(counter, '• ')));
}

/** Unicode has digits and most letters in order, but not Roman and Chinese numerals, and أ ب ج or 가 나 다 skip some. */
function follows(mark: string, before: string): boolean {
  const next = before.slice(0, -1) + String.fromCharCode(before.charCodeAt(before.length - 1) + 1);
  return mark === next || /[IVX]{2}|στ|\p{sc=Han}/u.test(mark) || (mark > before && /\p{Lo}/u.test(mark));
}

/** Writes `•` for numbering in any style, and for a sign that opens every line but the titles and headings. */
export function withPlainMarkers(written: readonly string[]): readonly string[] {
  const lines = [NUMBER, LETTER].reduce(withoutCounter, written);
  const signs = lines.map((line) => SIGN.exec(line)?.[1]);
  const bullet = commonest(signs.filter((sign) => sign !== undefined)) ?? '';
  const filled = [...lines.keys()].filter((at) => lines[at]?.trim());
  const marked = filled.filter((at) => signs[at] === bullet).length;
  const strays = filled.filter((at) => lines[at - 1]?.trim() && !signs.slice(at, at + 2).includes(bullet));
  // These signs also open headings, and clues of several lines.
  const least = /[#>:]/.test(bullet) ? filled.length - 1 : filled.length / 2;
  if (marked <= Math.max(1, least) || strays.length > filled.length * 0.15) return lines;
  return lines.map((line, at) => (signs[at] === bullet ? line.replace(SIGN, '• ') : line));
}

/** Strips Markdown emphasis. Bold at a line's start marks the word, and a few wholly bold lines are headings. */
export function withoutEmphasis(lines: readonly string[]): string[] {
  const filled = lines.filter((line) => line.trim());
  const boldIsHeading = fraction(filled, (line) => BOLD_LINE.test(line)) < 0.4;
  const boldIsWord = fraction(filled, (line) => line.replace(MARKER, '').startsWith('**')) > 0.5;
  return lines.map((line) => {
    if (line.startsWith('"')) return line;
    const parted = boldIsWord ? line.replace(/([\p{L})]\*\*) (?=\p{L})/u, '$1: ') : line;
    return (boldIsHeading && BOLD_LINE.test(line) ? '# ' : '') + parted.replace(EMPHASIS, '$1$3');
  });
}
