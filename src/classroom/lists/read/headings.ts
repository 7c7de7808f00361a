// Recognises unmarked titles and headings by how they differ from the other rows.
import { tidy } from '../../../game/letters/text.ts';
import { LIKELY, lookUpColumnName, POSSIBLE, SURE } from './header.ts';
import {
  BULLETED,
  countWords,
  fraction,
  hasDigit,
  HEADING,
  isAllCapitals,
  isCapitalised,
  isInOtherScript,
  isLowerCase,
  labelStem,
  MARKER,
  tally,
} from './patterns.ts';
import { filledCells, shortened, type Row } from './row.ts';

const FIRST_ITEM = /^\s*(?:[1a][.)]|[•*-]\s)/;
const MAX_COMPARED = 100;

type Look = (row: Row) => boolean;

const firstCell = (row: Row): string => filledCells(row)[0]?.slice(0, 200) ?? '';
const isAlone: Look = (row) => filledCells(row).length === 1;
const isPhrase: Look = (row) => countWords(firstCell(row)) > 1;
const LOOKS: readonly Look[] = [
  isAlone,
  (row) => isCapitalised(firstCell(row)),
  (row) => isAllCapitals(firstCell(row)),
  (row) => countWords(firstCell(row)) > 3,
  (row) => /\p{Sentence_Terminal}\s*$/u.test(firstCell(row)),
  (row) => /^\s*[^\p{L}\p{N}\s]/u.test(firstCell(row)),
  (row) => hasDigit(firstCell(row)),
];

export function hasMarker(row: Row): boolean {
  return !row.isQuoted && MARKER.test(row.text);
}

export function headingText(row: Row): string {
  const text = /[\t,;|]/.test(row.text) && isAlone(row) ? filledCells(row).join() : row.text;
  return tidy(shortened(text).replace(HEADING, '')).replace(/ ?:$/, '');
}

/** Ranks a heading by how many share its style, such as `##` or `Week`. Any style beats none that is as common. */
export function headingRanker(headings: readonly Row[]): (row: Row) => number {
  const style = ({ text }: Row): string => HEADING.exec(text)?.[0] ?? labelStem(text) ?? '';
  const uses = tally(headings.map(style));
  return (row) => (uses.get(style(row)) ?? 0) + (style(row) ? 0.5 : 0);
}

/** The stem of `Unit 2: Home`, even where its colon was taken for a separator. */
export function rowLabelStem(row: Row): string | undefined {
  return labelStem(isAlone(row) || !/[\t,;|]/.test(row.text) ? firstCell(row) : '');
}

/** For each row, a score for its being a heading. `names` are the rows of column names. */
export function scoreHeadings(rows: readonly Row[], isNumbered: boolean, names: Set<Row>): number[] {
  const isAfterGap = (at: number): boolean => (rows[at - 1]?.line ?? -1) < (rows[at]?.line ?? 0) - 1;
  const inner = rows.filter((_, at) => !isAfterGap(at));
  const isSpaced = inner.length === 0 && rows.length > 2;
  const stems = rows.map(rowLabelStem);
  const counts = tally(stems);
  const isInSeries = (at: number): boolean =>
    stems[at] !== undefined &&
    (counts.get(stems[at]) ?? 0) > 1 &&
    at + 1 < rows.length &&
    ![stems[at - 1], stems[at + 1]].includes(stems[at]) &&
    (stems.slice(0, 4).includes(stems[at]) || isAfterGap(at));

  const isInner = (at: number): boolean => at > 0 && (inner.length < 2 || !isAfterGap(at));
  const plain = rows.filter((row, at) => isInner(at) && !names.has(row) && !isInSeries(at));
  const usual = plain.slice(0, MAX_COMPARED);
  const starts = usual.slice(0, 20).map(firstCell);
  const isRare = (look: Look): boolean => usual.length > 0 && fraction(usual, look) <= 1 / 3;
  const rareLooks = LOOKS.filter(isRare);
  const isTable = rareLooks.includes(isAlone);
  const oddness = (row: Row): number =>
    rareLooks.filter((look) => look(row)).length + Number(isInOtherScript(firstCell(row), starts));

  // True if the first line of every block has a feature that the other lines lack.
  const opens = (at: number): boolean => isAfterGap(at) && at + 1 < rows.length && !isAfterGap(at + 1);
  const openers = rows.filter((_, at) => opens(at));
  const openersDiffer =
    openers.length > 1 &&
    openers.every(isAlone) &&
    LOOKS.some((look) => openers.every(look) && fraction(inner, look) < 0.2);

  const scoreTitle = (row: Row, at: number): number => {
    const start = firstCell(row);
    const isSetOff = !isSpaced && isAfterGap(at + 1);
    const points =
      oddness(row) +
      Number(isSetOff) +
      Number(isPhrase(row) && isRare(isPhrase)) +
      2 * Number(stems[at] !== undefined && isRare((other) => rowLabelStem(other) !== undefined)) +
      Number(isPhrase(row) && start.split(' ').some((word) => lookUpColumnName(word)?.kind === 'word')) +
      Number(isTable && !isLowerCase(start));
    // One point for a blank line below, or for having two words, is too little: many first entries have that.
    if (points === 1 && oddness(row) === 0) return 0;
    // Without a gap or a table it can't be sure: `Apollo 11` looks just like `Semana 3`.
    return isSetOff || isTable ? points : Math.min(points, LIKELY);
  };
  const isSubtitle = (row: Row, at: number): boolean =>
    at < 3 && isAlone(row) && !isLowerCase(row.text) && (isPhrase(row) || isTable);

  let isTop = true;
  return rows.map((row, at) => {
    const next = rows[at + 1];
    const mayBeTitle = isTop && next && (at === 0 || (isSubtitle(row, at) && !opens(at)));
    const title =
      mayBeTitle && (isAlone(row) || stems[at]) && !BULLETED.test(row.text) ? scoreTitle(row, at) : 0;
    isTop &&= title >= LIKELY;
    if (row.isQuoted) return 0;
    if (isInSeries(at) || (isAlone(row) && next && names.has(next) && !isLowerCase(row.text))) return SURE;
    // Among numbered lines, an unnumbered one is a heading if it follows a gap or comes before item 1.
    if (isNumbered) {
      return !hasMarker(row) && (isAfterGap(at) || FIRST_ITEM.test(next?.text ?? '')) ? LIKELY : 0;
    }
    if (openersDiffer && opens(at)) return LIKELY;
    if (title >= LIKELY || at === 0) return title;
    if (!isAlone(row) || !(isTable || (opens(at) && stems[at]))) return 0;
    return oddness(row) + Number(!isSpaced && isAfterGap(at)) - Number(!next) > POSSIBLE ? LIKELY : 0;
  });
}
