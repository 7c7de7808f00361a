// What stands between a word and its clue.
import { NO_SEPARATOR, TYPED } from './choices.ts';
import { HEADING, MARKER } from './outline.ts';

/** What people put between words on one line. They also occur inside phrases. */
export const COMMAS = [';', ',', '，', '、'];

const TYPED_STYLES = [/\s[-–—]{1,2}\s|[–—]\s/, /:(?!\/\/|\d)/, /=>?/];
const SAMPLE_LINES = 300;

/** Splits `word - clue`, `word: clue` or `word = clue`, by the list's commonest style first. */
export function typedSplitter(lines: readonly string[]): (line: string) => string[] {
  const sample = lines.slice(0, SAMPLE_LINES);
  const uses = (style: RegExp): number => sample.filter((line) => style.test(line)).length;
  const starts = (style: RegExp): number =>
    sample.filter((line) => line.search(style) === firstTyped(line)).length;
  const styles = TYPED_STYLES.toSorted(
    (first, second) => uses(second) - uses(first) || starts(second) - starts(first),
  );
  return (line) => {
    const marker = MARKER.exec(line)?.[0].length ?? 0;
    const rest = line.slice(marker).trimEnd();
    const match = styles
      .map((style) => style.exec(rest))
      .find((found) => found && found.index + found[0].length < rest.length);
    return match ? [line.slice(0, marker + match.index), rest.slice(match.index + match[0].length)] : [line];
  };
}

/** The separator that most lines have. Tabs win, and punctuation in a few phrases is no separator. */
export function detectSeparator(text: string): string {
  const all = text
    .slice(0, 50_000)
    .replace(/(^|[\t,;|])"(?:[^"]|"")*"/gm, '$1cell')
    .split('\n')
    .filter((line) => line.trim() !== '' && !HEADING.test(line) && !line.trimEnd().endsWith(':'))
    .slice(0, SAMPLE_LINES)
    .map((line) => line.replace(MARKER, ''));
  // A title says nothing about the list below it.
  const [top = '', ...below] = all;
  const isTitled = !/[\t,;|]/.test(top) && firstTyped(top) < 0 && below.join().split(/[,;]/).length > 2;
  const lines = isTitled ? below : all;
  const share = (test: (line: string) => boolean): number =>
    lines.filter(test).length / Math.max(1, lines.length);
  if (share((line) => /\S *\t+ *\S/.test(line)) >= 0.25) return '\t';

  const positionOf = (separator: string, line: string): number =>
    separator === TYPED ? firstTyped(line) : line.indexOf(separator);
  const candidates = [TYPED, ...COMMAS, '|'];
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
  const [best] = scored.toSorted((first, second) => second.score - first.score);
  if (best && best.score > 0) return best.separator;
  return lines.some((line) => line.includes('\t')) ? '\t' : NO_SEPARATOR;
}

function firstTyped(line: string): number {
  const positions = TYPED_STYLES.map((style) => line.search(style)).filter((position) => position > 0);
  return positions.length > 0 ? Math.min(...positions) : -1;
}
