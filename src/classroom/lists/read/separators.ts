// Detects what separates a word from its clue, and splits lines typed with dashes, colons or brackets.
import { soundAlike } from '../../../game/notation/words.ts';
import type { PlainId } from '../../../messages/message.ts';
import { NO_SEPARATOR, TYPED } from './choices.ts';
import { commonest, fraction, HEADING, labelStem, MARKER, NOTE } from './patterns.ts';
import { makeDoubt, type Doubt } from './row.ts';

/** What people put between words on one line. They also occur inside phrases. */
export const COMMAS = [';', ',', ...'，、､；،؛՝፣၊'];

/** The dashes, colons and equals signs that people type between a word and its clue. */
const TYPED_STYLES = [/\s?[–—]{1,2}\s/, /\s-{1,2}\s/, /:(?!\/\/|\d)|：/, /=>?/];

/** These also occur inside an entry, so they count only where most lines have them. */
const LOOSE_DASH =
  /(?<before>[\p{L})])(?:- (?!(?:and|or|und|oder) )| -(?=\p{L}{4}|\p{L}{1,3} \p{L})| ?[–—])/u;
const WIDE_GAP =
  /(?<before>[\p{L}\p{M}\p{N}\p{Pe}.!?])(?:\p{Zs}{2,80}|[\u2003\u3000])(?=[\p{L}\p{N}\p{Ps}¿¡])/u;
const NEW_SCRIPT =
  /(?<before>\p{sc=Latin}[.!?)\]]?(?=[\s-](?!\p{sc=Latin})\p{L})|(?!\p{sc=Latin})\p{L}\p{M}?[.!?)\]]?(?=[\s-]\p{sc=Latin}))[\s-]/u;
const LOOSE_STYLES = [...TYPED_STYLES, LOOSE_DASH, NEW_SCRIPT];
const HYPHEN = /(?<before>\p{L}{3})-(?=\p{L}{2})/u;
const BRACKETS = / ?[([（](?=(?<inside>[^()[\]（）]{1,300})[)\]）]$)/;

const SAMPLE_LINES = 300;
/** The score of a separator that every line has equally often. One that varies gets 100. */
const EVEN = 110;

/** A run of symbols, or one symbol that is never part of a word. */
const CUSTOM_SEPARATOR = /[\p{S}/\\#@%&*_:;-]{2,20}|\.{3,20}(?= ?\p{L})|[~>→⇒↔#@^\\]|(?<before>\S) \/ /u;

const DOUBTFUL = new Map<RegExp | string | undefined, PlainId>([
  [BRACKETS, 'list.warning.brackets'],
  [HYPHEN, 'list.warning.hyphen'],
  [' / ', 'list.warning.slash'],
]);

/** Warns of an uncertain separator: brackets may hold notes, a slash may join forms, a hyphen may be in the word. */
export function separatorDoubts(separator: string, lines: readonly string[]): Doubt[] {
  const style = separator === TYPED ? detectStyles(sampleLines(lines)).at(-1) : separator;
  const warning = DOUBTFUL.get(style);
  return warning ? [makeDoubt(warning, 'list.other.whole', { separator: NO_SEPARATOR })] : [];
}

/** The separator that most lines have, best equally often. Punctuation in a few phrases is no separator. */
export function detectSeparator(text: string): string {
  const unquoted = text.slice(0, 50_000).replace(/(^|[\t,;|])"(?:[^"]|"")*"/gm, '$1cell');
  const all = sampleLines(unquoted.split('\n'));
  const styles = detectStyles(all);
  // The commas of `Hund, -e` and `(m, pl)` belong to notes.
  const notes = /, [-¨]+\p{L}{0,3}(?!\p{L})|\([^()]*\)/gu;
  const unnoted = all.map((line) => line.replace(notes, (note) => note.replace(/[,;]/g, '')));
  const withCommas = unnoted.filter((line) => line.includes(','));
  const lines = withCommas.every(isTwoSpellings) ? unnoted.map((line) => line.replace(',', '')) : unnoted;
  const tabbed = fraction(lines, (line) => /\S *\t+ *\S/.test(line));
  if (tabbed > 0.5) return '\t';

  const score = (separator: string): number => {
    const counts = lines.map((line) =>
      separator === TYPED ? Number(hasStyle(styles, line)) : line.split(separator).length - 1,
    );
    const present = fraction(counts, Boolean);
    const isEven = new Set(counts.filter(Boolean)).size === 1;
    // Programs write a plain comma with no space after it; people writing a phrase do.
    const isTight = (line: string): boolean => new RegExp(`(?=[;,])${separator}[^ \\d]`).test(line);
    const tight = COMMAS.includes(separator) ? fraction(lines, isTight) : present;
    // A title may stand above each line of words.
    const isUsual = present > 0.5 || tight > 0 || (present === 0.5 && Math.max(...counts) > 1);
    return isUsual ? present * (isEven ? EVEN : 100) + tight * 2 : 0;
  };
  // Of two that score alike, the one that is rarer inside a cell comes first.
  const [best = NO_SEPARATOR] = [';', ...findCustomSeparator(lines), '|', TYPED, ...COMMAS]
    .filter((separator) => score(separator) >= (tabbed < 0.25 ? Number.MIN_VALUE : EVEN))
    .sort((first, second) => score(second) - score(first));
  return best === NO_SEPARATOR && lines.some((line) => line.includes('\t')) ? '\t' : best;
}

/** As a clue, the second of `grey, gray` would give the word away. */
function isTwoSpellings(line: string): boolean {
  const [, one, other] = /^(\p{L}+), ?(\p{L}+)$/u.exec(line.replace(MARKER, '').trim()) ?? [];
  return one !== undefined && other !== undefined && soundAlike(one, other);
}

function findCustomSeparator(lines: readonly string[]): string[] {
  const runs = lines.map((line) => {
    const { run = '', index = 0 } = findStyle(CUSTOM_SEPARATOR, line) ?? {};
    return index > 0 && index + run.length < line.length ? run : '';
  });
  const usual = commonest(runs);
  return usual && lines.length > 1 && fraction(runs, (run) => run === usual) > 0.6 ? [usual] : [];
}

interface Found {
  readonly index: number;
  readonly run: string;
  readonly inside: string | undefined;
}

/** A style's group `before` is what must precede the separator, and is no part of it. */
function findStyle(style: RegExp, line: string): Found | null {
  const match = style.exec(line);
  const { before = '', inside } = match?.groups ?? {};
  return match && { index: match.index + before.length, run: match[0].slice(before.length), inside };
}

/** Splits `word - clue`, `word: clue` or `word = clue`, by the list's commonest style first. */
export function typedSplitter(lines: readonly string[]): (line: string) => string[] {
  const sample = sampleLines(lines);
  const known = detectStyles(sample);
  const uses = (style: RegExp): number => fraction(sample, (line) => style.test(line));
  const start = (style: RegExp): number => findStyle(style, sample[0] ?? '')?.index ?? 0;
  const styles = [...known].sort((one, other) => uses(other) - uses(one) || start(one) - start(other));
  // In columns lined up with spaces, the longest word has only one space after it.
  const gap = known.includes(WIDE_GAP) ? sample.map((line) => findStyle(WIDE_GAP, line)).find(Boolean) : null;
  const column = gap ? gap.index + gap.run.length : 0;
  return (line) => {
    const marker = MARKER.exec(line)?.[0].length ?? 0;
    const rest = line.slice(marker).trimEnd();
    const match = styles
      .map((style) => findStyle(style, rest))
      .find((found) => found && found.index + found.run.length < rest.length && !isNoteInBrackets(found));
    const aligned = rest[column - 1] === ' ' ? [line.slice(0, marker + column), rest.slice(column)] : [line];
    if (!match) return aligned;
    const clue = match.inside ?? rest.slice(match.index + match.run.length);
    return [line.slice(0, marker + match.index), ...(gap ? clue.split(/\p{Zs}{2,}/u) : [clue])];
  };
}

function sampleLines(lines: readonly string[]): string[] {
  const sample = lines
    .filter((line) => line.trim() !== '' && !HEADING.test(line) && !/[:：]$/.test(line.trimEnd()))
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, 500).replace(MARKER, '').replace(/ +$/, ''));
  const unlabelled = sample.filter((line) => /[\t,;|]/.test(line) || !labelStem(line));
  return unlabelled.length * 2 >= sample.length ? unlabelled : sample;
}

function detectStyles(lines: readonly string[]): RegExp[] {
  const uses = (...styles: RegExp[]): number =>
    lines.length > 1 ? fraction(lines, (line) => hasStyle(styles, line)) : 0;
  if (uses(...TYPED_STYLES) <= 0.6 && uses(WIDE_GAP) > 0.6) return [WIDE_GAP, NEW_SCRIPT, ...TYPED_STYLES];
  if (uses(LOOSE_DASH, ...TYPED_STYLES) > 0.6) return LOOSE_STYLES;
  const isDelimited = fraction(lines, (line) => /[\t;|]|,\S/.test(line.split(BRACKETS, 1)[0] ?? '')) > 0.6;
  if (isDelimited) return TYPED_STYLES;
  if (uses(...LOOSE_STYLES) > 0.6) return LOOSE_STYLES;

  // Translations differ from line to line, where notes and prefixes repeat.
  const isVaried = (parts: readonly unknown[], least: number): boolean =>
    new Set(parts.filter(Boolean)).size > Math.max(1, lines.length * least);
  const notes = lines.map((line) => findStyle(BRACKETS, line));
  const clues = notes.map((found) => found && !isNoteInBrackets(found) && found.inside);
  if (isVaried(clues, 0.6)) return [...TYPED_STYLES, BRACKETS];
  const halves = lines.filter((line) => HYPHEN.test(line)).map((line) => line.split('-'));
  const sides = [0, 1].map((side) => halves.map((parts) => parts.length === 2 && parts[side]));
  const arePairs = lines.length > 3 && sides.every((side) => isVaried(side, 0.85));
  return arePairs ? [...TYPED_STYLES, HYPHEN] : TYPED_STYLES;
}

function isNoteInBrackets({ inside, index }: Found): boolean {
  const isNote = (part: string): boolean => part.length < 2 || NOTE.test(part);
  return inside !== undefined && (index === 0 || inside.split(/, ?/).every(isNote));
}

function hasStyle(styles: readonly RegExp[], line: string): boolean {
  return styles.some((style) => findStyle(style, line)?.index);
}
