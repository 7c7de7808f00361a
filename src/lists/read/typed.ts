// The ways that people part a word from its clue as they type, often several in one list.
import { shareOf, stemOf } from './looks.ts';
import { HEADING, MARKER, NOTE } from './markers.ts';

export const TYPED_STYLES = [/\s?[–—]{1,2}\s/, /\s-{1,2}\s/, /:(?!\/\/|\d)|：/, /=>?/];

/** These also occur inside an entry, so they count only where most lines have them. */
const LOOSE_DASH =
  /(?<before>[\p{L})])(?:- (?!(?:and|or|und|oder) )| -(?=\p{L}{4}|\p{L}{1,3} \p{L})| ?[–—])/u;
const WIDE_GAP =
  /(?<before>[\p{L}\p{M}\p{N}\p{Pe}.!?])(?:\p{Zs}{2,80}|[\u2003\u3000])(?=[\p{L}\p{N}\p{Ps}¿¡])/u;
const NEW_SCRIPT =
  /(?<before>\p{sc=Latin}[.!?)\]]?(?=[\s-](?!\p{sc=Latin})\p{L})|(?!\p{sc=Latin})\p{L}\p{M}?[.!?)\]]?(?=[\s-]\p{sc=Latin}))[\s-]/u;
const LOOSE_STYLES = [...TYPED_STYLES, LOOSE_DASH, NEW_SCRIPT];
export const HYPHEN = /(?<before>\p{L}{3})-(?=\p{L}{2})/u;
export const BRACKETS = / ?[([（](?=(?<inside>[^()[\]（）]{1,300})[)\]）]$)/;

const SAMPLE_LINES = 300;

interface Found {
  readonly index: number;
  readonly run: string;
  readonly inside: string | undefined;
}

/** A style's group `before` is what must precede the separator, and is no part of it. */
export function find(style: RegExp, line: string): Found | null {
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
    if (!match) {
      return rest[column - 1] === ' ' ? [line.slice(0, marker + column), rest.slice(column)] : [line];
    }
    const clue = match.inside ?? rest.slice(match.index + match.run.length);
    return [line.slice(0, marker + match.index), ...(gap ? clue.split(/\p{Zs}{2,}/u) : [clue])];
  };
}

export function sampleOf(lines: readonly string[]): string[] {
  const sample = lines
    .filter((line) => line.trim() !== '' && !HEADING.test(line) && !/[:：]$/.test(line.trimEnd()))
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, 500).replace(MARKER, '').replace(/ +$/, ''));
  const unlabelled = sample.filter((line) => /[\t,;|]/.test(line) || !stemOf(line));
  return unlabelled.length * 2 >= sample.length ? unlabelled : sample;
}

export function stylesOf(lines: readonly string[]): RegExp[] {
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

export function firstOf(styles: readonly RegExp[], line: string): number {
  const positions = styles.map((style) => find(style, line)?.index ?? -1).filter((position) => position > 0);
  return positions.length > 0 ? Math.min(...positions) : -1;
}
