// What stands between a word and its clue.
import { NO_SEPARATOR, TYPED } from './choices.ts';
import { HEADING, MARKER, NOTE, shareOf } from './markers.ts';

/** What people put between words on one line. They also occur inside phrases. */
export const COMMAS = [';', ',', '，', '、'];

const TYPED_STYLES = [/\s[-–—]{1,2}\s|[–—]\s/, /:(?!\/\/|\d)|：/, /=>?/];

/** These two also occur inside a word, so they count only where most lines have them. */
const LOOSE_DASH =
  /(?<before>[\p{L})])(?:- (?!(?:and|or|und|oder) )| -(?=\p{L}{4}|\p{L}{1,3} \p{L})| ?[–—])/u;
const BRACKETS = / ?[([（](?=(?<inside>[^()[\]（）]{1,300})[)\]）]$)/;

/** A separator of a person's own making: a run of symbols or spaces, or one symbol that no word holds. */
const INVENTED =
  /[\p{S}/\\#@%&*_:;-]{2,20}|\.{3,20}(?= ?\p{L})|[~>→⇒↔#@^\\]|(?<before>\S)(?: {2,80}(?=[\p{L}\p{N}])| \/ )/u;
const SAMPLE_LINES = 300;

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
  return (line) => {
    const marker = MARKER.exec(line)?.[0].length ?? 0;
    const rest = line.slice(marker).trimEnd();
    const match = styles
      .map((style) => find(style, rest))
      .find((found) => found && found.index + found.run.length < rest.length && !isNoteInBrackets(found));
    if (!match) return [line];
    return [line.slice(0, marker + match.index), match.inside ?? rest.slice(match.index + match.run.length)];
  };
}

/** Whether the clues are what stands in brackets, which might be notes instead. */
export function hasCluesInBrackets(lines: readonly string[]): boolean {
  return stylesOf(sampleOf(lines)).includes(BRACKETS);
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
  return lines
    .filter((line) => line.trim() !== '' && !HEADING.test(line) && !/:$|^\p{L}+ \d+$/u.test(line.trimEnd()))
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, 2000).replace(MARKER, '').replace(/ +$/, ''));
}

function stylesOf(lines: readonly string[]): RegExp[] {
  const isMostly = (test: (line: string) => boolean): boolean =>
    lines.length > 1 && shareOf(lines, test) > 0.6;
  const isPlain = shareOf(lines, (line) => firstOf(TYPED_STYLES, line) > 0) < 0.5;
  if (isMostly((line) => firstOf([LOOSE_DASH, ...TYPED_STYLES], line) > 0)) {
    return [...TYPED_STYLES, LOOSE_DASH];
  }
  // Translations differ from line to line, where notes repeat.
  const inside = lines
    .map((line) => find(BRACKETS, line))
    .filter((found) => found && !isNoteInBrackets(found));
  const translated = new Set(inside.map((found) => found?.inside)).size;
  const isDelimited = isMostly((line) => /[\t,;|]/.test(line.split(BRACKETS, 1)[0] ?? ''));
  const areClues = isPlain && !isDelimited && translated > Math.max(1, lines.length * 0.6);
  return areClues ? [...TYPED_STYLES, BRACKETS] : TYPED_STYLES;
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
    return isBetween ? run.replace(/^ +$/, '  ') : '';
  });
  const isUsual = (run: string): boolean => shareOf(runs, (other) => other === run) > 0.6;
  return lines.length > 1 ? [...new Set(runs)].filter((run) => run !== '' && isUsual(run)) : [];
}

function firstOf(styles: readonly RegExp[], line: string): number {
  const positions = styles.map((style) => find(style, line)?.index ?? -1).filter((position) => position > 0);
  return positions.length > 0 ? Math.min(...positions) : -1;
}
