// What stands between a word and its clue.
import type { PlainId } from '../../messages/message.ts';
import { NO_SEPARATOR, TYPED } from './choices.ts';
import { doubt, type Doubt } from './doubt.ts';
import { shareOf, stemOf } from './looks.ts';
import { HEADING, MARKER, NOTE } from './markers.ts';

/** What people put between words on one line. They also occur inside phrases. */
export const COMMAS = [';', ',', ...'，、､；،؛՝፣၊'];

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

/** A separator of a person's own making: a run of symbols, or one symbol that no word holds. */
const INVENTED = /[\p{S}/\\#@%&*_:;-]{2,20}|\.{3,20}(?= ?\p{L})|[~>→⇒↔#@^\\]|(?<before>\S) \/ /u;
const SAMPLE_LINES = 300;

const DOUBTFUL = new Map<RegExp | string | undefined, PlainId>([
  [BRACKETS, 'list.warning.brackets'],
  [HYPHEN, 'list.warning.hyphen'],
  [' / ', 'list.warning.slash'],
]);

interface Found {
  readonly index: number;
  readonly run: string;
  readonly inside: string | undefined;
}

/** A style's group `before` is what must precede the separator, and is no part of it. */
function find(style: RegExp, line: string): Found | null {
  const match = style.exec(line);
  if (!match) return null;
  const { before = '', inside } = match.groups ?? {};
  return { index: match.index + before.length, run: match[0].slice(before.length), inside };
}

/** Splits `word - clue`, `word: clue` or `word = clue`, by the list's commonest style first. */
export function typedSplitter(lines: readonly string[]): (line: string) => string[] {
  const sample = sampleOf(lines);
  const known = stylesOf(sample);
  const uses = (style: RegExp): number => shareOf(sample, (line) => style.test(line));
  const starts = (style: RegExp): number =>
    shareOf(sample, (line) => (find(style, line)?.index ?? -1) === firstOf(known, line));
  const styles = [...known].sort(
    (first, second) => uses(second) - uses(first) || starts(second) - starts(first),
  );
  // In columns lined up with spaces, the longest word has only one space after it.
  const gap = known.includes(WIDE_GAP) ? sample.map((line) => find(WIDE_GAP, line)).find(Boolean) : null;
  const column = gap ? gap.index + gap.run.length : 0;
  return (line) => {
    const marker = MARKER.exec(line)?.[0].length ?? 0;
    const rest = line.slice(marker).trimEnd();
    const match = styles
      .map((style) => find(style, rest))
      .find((found) => found && found.index + found.run.length < rest.length && !isNoteInBrackets(found));
    if (!match)
      return rest[column - 1] === ' ' ? [line.slice(0, marker + column), rest.slice(column)] : [line];
    const clue = match.inside ?? rest.slice(match.index + match.run.length);
    return [line.slice(0, marker + match.index), ...(gap ? clue.split(/\p{Zs}{2,}/u) : [clue])];
  };
}

/** Brackets may hold notes, a slash may part two forms, and a hyphen may belong to the word. */
export function doubtsOfSeparator(separator: string, lines: readonly string[]): Doubt[] {
  const style = separator === TYPED ? stylesOf(sampleOf(lines)).at(-1) : separator;
  const warning = DOUBTFUL.get(style);
  return warning ? [doubt(warning, 'list.other.whole', { separator: NO_SEPARATOR })] : [];
}

/** The separator that most lines have. Tabs win, and punctuation in a few phrases is no separator. */
export function detectSeparator(text: string): string {
  const all = sampleOf(
    text
      .slice(0, 50_000)
      .replace(/(^|[\t,;|])"(?:[^"]|"")*"/gm, '$1cell')
      .split('\n'),
  );
  // A title says nothing about the list below it.
  const [top = '', ...below] = all;
  const isTitled =
    !/[\t,;|]/.test(top) && firstOf(TYPED_STYLES, top) < 0 && below.join().split(/[,;]/).length > 2;
  const styles = stylesOf(all);
  // The commas of `Hund, -e` and `(m, pl)` belong to notes.
  const lines = (isTitled ? below : all).map((line) =>
    line
      .replace(/, [-¨]+\p{L}{0,3}(?!\p{L})/gu, '')
      .replace(/\([^()]*\)/g, (note) => note.replace(/[,;]/g, '')),
  );
  const share = (test: (line: string) => boolean): number => shareOf(lines, test);
  if (share((line) => /\S *\t+ *\S/.test(line)) >= 0.25) return '\t';

  const positionOf = (separator: string, line: string): number =>
    separator === TYPED ? firstOf(styles, line) : line.indexOf(separator);
  const candidates = [...inventedIn(lines), TYPED, ...COMMAS, '|'];
  const scored = candidates.map((separator) => {
    const present = share((line) => positionOf(separator, line) >= 0);
    // Programs write a plain comma with no space after it; people writing a phrase do.
    const tight = COMMAS.includes(separator)
      ? share((line) => new RegExp(`(?=[;,])${separator}[^ \\d]`).test(line))
      : present;
    const first = share((line) => {
      const position = positionOf(separator, line);
      return position >= 0 && candidates.every((other) => positionOf(other, line.slice(0, position)) < 0);
    });
    return { separator, score: present > 0.5 || tight > 0 ? present * 100 + tight * 2 + first : 0 };
  });
  const [best] = scored.sort((first, second) => second.score - first.score);
  if (best && best.score > 0) return best.separator;
  return lines.some((line) => line.includes('\t')) ? '\t' : NO_SEPARATOR;
}

function sampleOf(lines: readonly string[]): string[] {
  const sample = lines
    .filter((line) => line.trim() !== '' && !HEADING.test(line) && !/[:：]$/.test(line.trimEnd()))
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, 500).replace(MARKER, '').replace(/ +$/, ''));
  const unlabelled = sample.filter((line) => /[\t,;|]/.test(line) || !stemOf(line));
  return unlabelled.length * 2 >= sample.length ? unlabelled : sample;
}

function stylesOf(lines: readonly string[]): RegExp[] {
  const uses = (...styles: RegExp[]): number =>
    lines.length > 1 ? shareOf(lines, (line) => firstOf(styles, line) > 0) : 0;
  if (uses(...TYPED_STYLES) <= 0.6 && uses(WIDE_GAP) > 0.6) return [WIDE_GAP, NEW_SCRIPT, ...TYPED_STYLES];
  if (uses(LOOSE_DASH, ...TYPED_STYLES) > 0.6) return LOOSE_STYLES;
  const isDelimited = shareOf(lines, (line) => /[\t;|]|,\S/.test(line.split(BRACKETS, 1)[0] ?? '')) > 0.6;
  if (isDelimited) return TYPED_STYLES;
  if (uses(...LOOSE_STYLES) > 0.6) return LOOSE_STYLES;

  // Translations differ from line to line, where notes and prefixes repeat.
  const isVaried = (parts: readonly unknown[], least: number): boolean =>
    new Set(parts.filter(Boolean)).size > Math.max(1, lines.length * least);
  const notes = lines.map((line) => find(BRACKETS, line));
  if (
    isVaried(
      notes.map((found) => found && !isNoteInBrackets(found) && found.inside),
      0.6,
    )
  ) {
    return [...TYPED_STYLES, BRACKETS];
  }
  const halves = lines.filter((line) => HYPHEN.test(line)).map((line) => line.split('-'));
  const arePairs =
    lines.length > 3 &&
    [0, 1].every((side) =>
      isVaried(
        halves.map((parts) => parts.length === 2 && parts[side]),
        0.85,
      ),
    );
  return arePairs ? [...TYPED_STYLES, HYPHEN] : TYPED_STYLES;
}

function isNoteInBrackets({ inside, index }: Found): boolean {
  return (
    inside !== undefined &&
    (index === 0 || inside.split(/, ?/).every((part) => part.length < 2 || NOTE.test(part)))
  );
}

function inventedIn(lines: readonly string[]): string[] {
  const runs = lines.map((line) => {
    const { run = '', index = 0 } = find(INVENTED, line) ?? {};
    const isBetween =
      index > 0 &&
      index + run.length < line.length &&
      !/^;|;$|\p{Emoji_Presentation}/u.test(run.replace(/^;+$/, ''));
    return isBetween ? run : '';
  });
  const isUsual = (run: string): boolean => shareOf(runs, (other) => other === run) > 0.6;
  return lines.length > 1 ? [...new Set(runs)].filter((run) => run !== '' && isUsual(run)) : [];
}

function firstOf(styles: readonly RegExp[], line: string): number {
  const positions = styles.map((style) => find(style, line)?.index ?? -1).filter((position) => position > 0);
  return positions.length > 0 ? Math.min(...positions) : -1;
}
