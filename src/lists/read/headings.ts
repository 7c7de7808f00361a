// Headings that carry no mark, known by how they differ from the rows that they head.
import { tidy } from '../../game/text.ts';
import { isCapitalised } from './header.ts';
import { filledCells, shortened, type Row } from './row.ts';
import { HEADING, MARKER, shareOf } from './markers.ts';

export const TITLE_WORDS =
  /\b(week|unit|lesson|chapter|grade|year|class) \d|\b(words|list|spellings?|vocab\w*|vokabeln)\b/i;

/** `Week 1`, `Lektion 2: Essen`, `Unit Three`. */
const SERIES = /^(\p{L}{2,20})(?: ?\d{1,3}| (?:one|two|three|four|five|six|[A-F]))(?![\p{L}\d])/iu;

const FIRST_ITEM = /^\s*(?:[1a][.)]|[•*-]\s)/;

export function isMarked(row: Row): boolean {
  return !row.isQuoted && MARKER.test(row.text);
}

export function nameOfHeading(row: Row): string {
  const text = /[\t,;|]/.test(row.text) && filledCells(row).length === 1 ? filledCells(row).join() : row.text;
  return tidy(shortened(text).replace(HEADING, '')).replace(/ ?:$/, '');
}

export function guessHeadings(rows: readonly Row[], isNumbered: boolean): Set<Row> {
  const isAfterGap = (index: number): boolean => (rows[index - 1]?.line ?? -1) < (rows[index]?.line ?? 0) - 1;
  const isAlone = (row: Row): boolean => filledCells(row).length === 1;
  const stems = rows.map(({ text }) => SERIES.exec(text)?.[1]?.toLowerCase());
  const firstStems = stems
    .slice(0, 3)
    .filter((stem) => stem && stems.indexOf(stem) !== stems.lastIndexOf(stem));

  const isInSeries = (row: Row, index: number): boolean =>
    stems[index] !== undefined &&
    index + 1 < rows.length &&
    ![stems[index - 1], stems[index + 1]].includes(stems[index]) &&
    (isAlone(row) || !/[\t,;|]/.test(row.text)) &&
    (firstStems.includes(stems[index]) || (isAfterGap(index) && TITLE_WORDS.test(row.text)));

  // Among numbered lines, one without a number is an entry only if it carries straight on.
  const isProse = (row: Row, index: number): boolean =>
    isNumbered && (isAfterGap(index) || FIRST_ITEM.test(rows[index + 1]?.text ?? '')) && !isMarked(row);

  // Every block opens with a line that has a look which the other lines lack.
  const openers = new Set(
    rows.filter((_, index) => isAfterGap(index) && index + 1 < rows.length && !isAfterGap(index + 1)),
  );
  const inner = rows.filter((_, index) => !isAfterGap(index));
  const looks = [isAlone, ({ text }: Row) => isCapitalised(text), ({ text }: Row) => !/\p{Ll}/u.test(text)];
  const openersDiffer =
    openers.size > 1 &&
    [...openers].every(isAlone) &&
    looks.some((look) => [...openers].every(look) && shareOf(inner, look) < 0.2);

  return new Set(
    rows.filter(
      (row, index) =>
        !row.isQuoted &&
        (isInSeries(row, index) || isProse(row, index) || (openersDiffer && openers.has(row))),
    ),
  );
}
