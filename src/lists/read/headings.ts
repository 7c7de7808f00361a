// Titles and headings that carry no mark, known by how they differ from the other rows.
import { tidy } from '../../game/text.ts';
import { LIKELY, POSSIBLE, SURE } from './header.ts';
import {
  hasDigit,
  isCapitalised,
  isInOtherScript,
  isLowerCase,
  isShouted,
  shareOf,
  stemOf,
  wordsIn,
} from './looks.ts';
import { BULLETED, HEADING, MARKER } from './markers.ts';
import { nameIn } from './names.ts';
import { filledCells, shortened, type Row } from './row.ts';

const FIRST_ITEM = /^\s*(?:[1a][.)]|[•*-]\s)/;
const MOST_COMPARED = 100;

type Look = (row: Row) => boolean;

const startOf = (row: Row): string => filledCells(row)[0]?.slice(0, 200) ?? '';
const isAlone: Look = (row) => filledCells(row).length === 1;
const isPhrase: Look = (row) => wordsIn(startOf(row)) > 1;
const LOOKS: readonly Look[] = [
  isAlone,
  (row) => isCapitalised(startOf(row)),
  (row) => isShouted(startOf(row)),
  (row) => wordsIn(startOf(row)) > 3,
  (row) => /\p{Sentence_Terminal}\s*$/u.test(startOf(row)),
  (row) => /^\s*[^\p{L}\p{N}\s]/u.test(startOf(row)),
  (row) => hasDigit(startOf(row)),
];

export function isMarked(row: Row): boolean {
  return !row.isQuoted && MARKER.test(row.text);
}

export function nameOfHeading(row: Row): string {
  const text = /[\t,;|]/.test(row.text) && isAlone(row) ? filledCells(row).join() : row.text;
  return tidy(shortened(text).replace(HEADING, '')).replace(/ ?:$/, '');
}

/** The stem of `Unit 2: Home`, even where its colon was taken for a separator. */
export function labelOf(row: Row): string | undefined {
  return stemOf(isAlone(row) || !/[\t,;|]/.test(row.text) ? startOf(row) : '');
}

/** The evidence, row by row, that it heads the rows below. `names` are the rows of column names. */
export function evidenceOfHeadings(rows: readonly Row[], isNumbered: boolean, names: Set<Row>): number[] {
  const isAfterGap = (at: number): boolean => (rows[at - 1]?.line ?? -1) < (rows[at]?.line ?? 0) - 1;
  const inner = rows.filter((_, at) => !isAfterGap(at));
  const isSpaced = inner.length === 0 && rows.length > 2;
  const stems = rows.map(labelOf);
  const counts = new Map<string | undefined, number>();
  for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  const isInSeries = (at: number): boolean =>
    stems[at] !== undefined &&
    (counts.get(stems[at]) ?? 0) > 1 &&
    at + 1 < rows.length &&
    ![stems[at - 1], stems[at + 1]].includes(stems[at]) &&
    (stems.slice(0, 4).includes(stems[at]) || isAfterGap(at));

  const usual = rows
    .filter(
      (row, at) => at > 0 && !names.has(row) && !isInSeries(at) && (inner.length < 2 || !isAfterGap(at)),
    )
    .slice(0, MOST_COMPARED);
  const starts = usual.slice(0, 20).map(startOf);
  const isRare = (look: Look): boolean => usual.length > 0 && shareOf(usual, look) <= 1 / 3;
  const rareLooks = LOOKS.filter(isRare);
  const isTable = rareLooks.includes(isAlone);
  const oddness = (row: Row): number =>
    rareLooks.filter((look) => look(row)).length + Number(isInOtherScript(startOf(row), starts));

  // Every block opens with a line that has a look which the other lines lack.
  const opens = (at: number): boolean => isAfterGap(at) && at + 1 < rows.length && !isAfterGap(at + 1);
  const openers = rows.filter((_, at) => opens(at));
  const openersDiffer =
    openers.length > 1 &&
    openers.every(isAlone) &&
    LOOKS.some((look) => openers.every(look) && shareOf(inner, look) < 0.2);

  const titleEvidence = (row: Row, at: number): number => {
    const start = startOf(row);
    const isSetOff = !isSpaced && isAfterGap(at + 1);
    const points =
      oddness(row) +
      Number(isSetOff) +
      Number(isPhrase(row) && isRare(isPhrase)) +
      2 * Number(stems[at] !== undefined && isRare((other) => labelOf(other) !== undefined)) +
      Number(isPhrase(row) && start.split(' ').some((word) => nameIn(word)?.kind === 'word')) +
      Number(isTable && !isLowerCase(start));
    // A gap alone, or a space alone, is how many lists begin.
    if (points === 1 && oddness(row) === 0) return 0;
    // `Apollo 11` looks just like `Semana 3`.
    return isSetOff || isTable ? points : Math.min(points, LIKELY);
  };
  const isSubtitle = (row: Row, at: number): boolean =>
    at < 3 && isAlone(row) && !isLowerCase(row.text) && (isPhrase(row) || isTable);

  let isTop = true;
  return rows.map((row, at) => {
    const next = rows[at + 1];
    const mayBeTitle = isTop && next && (at === 0 || (isSubtitle(row, at) && !opens(at)));
    const title =
      mayBeTitle && (isAlone(row) || stems[at]) && !BULLETED.test(row.text) ? titleEvidence(row, at) : 0;
    isTop &&= title >= LIKELY;
    if (row.isQuoted) return 0;
    if (isInSeries(at) || (isAlone(row) && next && names.has(next) && !isLowerCase(row.text))) return SURE;
    // Among numbered lines, one without a number is an entry only if it carries straight on.
    if (isNumbered) {
      return !isMarked(row) && (isAfterGap(at) || FIRST_ITEM.test(next?.text ?? '')) ? LIKELY : 0;
    }
    if (openersDiffer && opens(at)) return LIKELY;
    if (title >= LIKELY || at === 0) return title;
    if (!isAlone(row) || !(isTable || (opens(at) && stems[at]))) return 0;
    return oddness(row) + Number(!isSpaced && isAfterGap(at)) - Number(!next) > POSSIBLE ? LIKELY : 0;
  });
}
