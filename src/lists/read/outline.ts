// Tells a list's entries from what surrounds them: titles, headings, column names and bullets.
import { message, type Message } from '../../messages/message.ts';
import { isCapitalised, oddsOfHeader, type Odds } from './header.ts';
import { guessHeadings, isMarked, nameOfHeading, TITLE_WORDS } from './headings.ts';
import { filledCells, shortened, type Row } from './row.ts';
import { BULLETED, HEADING, MARKER } from './markers.ts';

const RULED_LINE = /^[-=_*|:+\s]{3,}$|^```\w*$/;
const TOP_ROWS = 8;

export interface BodyRow extends Row {
  /** The heading above it. */
  readonly group?: string;
}

export interface Passed {
  readonly row: Row;
  readonly reason: Message;
}

export interface Outline {
  readonly header: Row | null;
  readonly body: readonly BodyRow[];
  readonly passed: readonly Passed[];
  /** Whether any title or header was taken from the top. */
  readonly hasTop: boolean;
  readonly warnings: readonly Message[];
}

/** `hasTop` overrules the guess at whether the list starts with a title or header. */
export function outlineOf(all: readonly Row[], hasTop?: boolean): Outline {
  const reasons = plainReasons(all);
  const rows = all.filter((row) => !reasons.has(row));
  const marked = rows.filter(isMarked).length;
  const isNumbered = marked * (marked > 3 ? 3 : 2) >= rows.length;
  const { at, odds } = hasTop === false ? { at: -1, odds: null } : findHeader(rows);
  const header = rows[at] ?? null;
  const headings = guessHeadings(
    rows.filter((row) => row !== header),
    isNumbered,
  );
  const titles = countTitles(rows, isNumbered);
  // Where every block has a heading, the first block is no title block.
  const guessed = header ? at + 1 : Math.min(titles, headings.size > 1 && !isNumbered ? 1 : titles);
  const top = rows.slice(0, hasTop === false ? 0 : Math.max(guessed, hasTop ? 1 : 0));
  if (hasTop === false && rows[0]) headings.delete(rows[0]);

  for (const row of rows) {
    const isNames =
      row === header || (!row.isQuoted && row.text === header?.text && filledCells(row).length > 1);
    if (isNames) reasons.set(row, message('list.skipped.columnNames'));
    else if (top.includes(row)) reasons.set(row, message('list.skipped.title'));
    else if (headings.has(row)) reasons.set(row, message('list.skipped.heading'));
  }

  const doubtful = rows.filter((row) =>
    row === header
      ? odds === 'likely' && !hasTop
      : !TITLE_WORDS.test(row.text) && (top.includes(row) ? !hasTop && !header : headings.has(row)),
  );
  const warnings = doubtful
    .slice(0, 1)
    .map(({ text }) =>
      message('list.warning.leftOut', { text: shortened(text.trim()), count: doubtful.length - 1 }),
    );
  if (odds === 'possible' && hasTop === undefined && rows[0] && !reasons.has(rows[0])) {
    warnings.push(message('list.warning.maybeNames'));
  }

  const body = bodyOf(all, reasons).map((row) =>
    isMarked(row) && (isNumbered || BULLETED.test(row.text)) ? withoutMarker(row) : row,
  );
  return { header, body, passed: passedOf(reasons), hasTop: top.length > 0, warnings };
}

/** Ruled lines, and the headings that say that they are. */
export function plainReasons(rows: readonly Row[]): Map<Row, Message> {
  const reasons = new Map<Row, Message>();
  for (const [index, row] of rows.entries()) {
    if (row.isQuoted || (index < TOP_ROWS && oddsOfHeader(row, []) === 'sure')) continue;
    const cells = filledCells(row);
    const isLeadIn = cells.length === 1 && !isMarked(row) && cells[0]?.trimEnd().endsWith(':');
    if (RULED_LINE.test(row.text)) reasons.set(row, message('list.skipped.ruledLine'));
    else if (HEADING.test(row.text) || isLeadIn) reasons.set(row, message('list.skipped.heading'));
  }
  return reasons;
}

export function passedOf(reasons: ReadonlyMap<Row, Message>): Passed[] {
  return [...reasons].map(([row, reason]) => ({ row, reason }));
}

/** The rows that are left, each under its heading. Of several in a row, the most plainly marked is the heading. */
export function bodyOf(rows: readonly Row[], reasons: ReadonlyMap<Row, Message>): BodyRow[] {
  const rank = ({ text }: Row): number => (HEADING.test(text) ? 2 : Number(TITLE_WORDS.test(text)));
  let [group, best] = [undefined as string | undefined, -1];
  return rows.flatMap((row) => {
    const id = reasons.get(row)?.id;
    if (!id) best = -1;
    const isHeading = id === 'list.skipped.heading' || id === 'list.skipped.title';
    if (isHeading && rank(row) >= best) [group, best] = [nameOfHeading(row), rank(row)];
    return id ? [] : [{ ...row, group }];
  });
}

function withoutMarker(row: BodyRow): BodyRow {
  const start = row.cells.findIndex((cell) => cell.trim() !== '');
  const [first = '', ...rest] = row.cells.slice(start);
  const unmarked = first.replace(MARKER, '');
  return { ...row, cells: unmarked === '' ? rest : [unmarked, ...rest] };
}

/** Only titles may stand above the column names. */
function findHeader(rows: readonly Row[]): { at: number; odds: Odds } {
  const oddsAt = (at: number, row = rows[at]): Odds =>
    row && !isMarked(row) ? oddsOfHeader(row, rows.slice(at + 1, at + 50)) : null;
  for (const [at, row] of rows.slice(0, TOP_ROWS).entries()) {
    const width = filledCells(row).length;
    const next = rows[at + 1];
    const nextWidth = next ? filledCells(next).length : 0;
    const standsAlone = at === 0 || (rows[at - 1]?.line ?? 0) < row.line - 1;
    const odds = oddsAt(at);
    const isOuter = width === 1 && (!standsAlone || !next || oddsAt(at + 1) === 'sure');
    if (odds && odds !== 'possible' && !isOuter) return { at, odds };
    if (width > 2 || (width === 2 && nextWidth === 2 && next?.line === row.line + 1)) return { at: -1, odds };
  }
  return { at: -1, odds: null };
}

function countTitles(rows: readonly Row[], isNumbered: boolean): number {
  if (isNumbered) {
    const firstMarked = rows.findIndex(isMarked);
    return firstMarked <= 3 ? Math.max(0, firstMarked) : 0;
  }
  // A title block ends at a blank line. Without one, only the first line can be a title.
  let gapAfter = rows
    .slice(0, 3)
    .findIndex((row, index) => (rows[index + 1]?.line ?? 0) > row.line + 1 && !row.isQuoted);
  const isSubtitle = ({ text }: Row): boolean => isCapitalised(text) && /[ \d]/.test(text.trim());
  if (!rows.slice(1, gapAfter + 1).every(isSubtitle)) gapAfter = -1;
  const size = gapAfter + 1 || 1;
  const [block, below] = [rows.slice(0, size), rows.slice(size, size + 20)];
  if (below.length === 0 || block.some((row) => row.isQuoted || filledCells(row).length > 1)) return 0;

  const title = block[0]?.text.trim() ?? '';
  const starts = below.map((row) => filledCells(row)[0]?.trim() ?? '');
  const isTable = below.every((row) => filledCells(row).length > 1);
  const isLonger =
    title.includes(' ') && starts.filter((start) => start.includes(' ')).length * 4 < starts.length;
  const hasCapital = isCapitalised(title) && !starts.some(isCapitalised);
  const soundsLikeOne =
    title.includes(' ') && TITLE_WORDS.test(title) && (isLonger || isTable || gapAfter >= 0);
  const isDoubleSpaced =
    below.length > 1 && below.every((row, index) => row.line > (rows[size + index - 1]?.line ?? 0) + 1);
  const standsOut = gapAfter >= 0 && !isDoubleSpaced && (isTable || hasCapital || (isLonger && size === 1));
  const headsOneLine = below.length === 1 && below.every((row) => filledCells(row).length > 2);
  return soundsLikeOne || headsOneLine || standsOut || (isTable && hasCapital && below.length > 1) ? size : 0;
}
