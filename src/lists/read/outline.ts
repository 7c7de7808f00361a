// Tells a list's entries from what surrounds them: titles, headings, column names and bullets.
import { message, type Message } from '../../messages/message.ts';
import { doubt, type Doubt } from './doubt.ts';
import { evidenceOfHeader, LIKELY, POSSIBLE, SURE } from './header.ts';
import { evidenceOfHeadings, isMarked, labelOf, nameOfHeading } from './headings.ts';
import { stemOf } from './looks.ts';
import { BULLETED, HEADING, MARKER } from './markers.ts';
import { filledCells, shortened, type Row } from './row.ts';

/** Also a worksheet's `Name: ______`. */
const RULED_LINE = /^[-=_*|:+\s]{3,}$|^```\w*$|^(?:\s*\p{L}{1,20}: ?_{4,80}){1,4}$/u;
const TOP_ROWS = 8;
const NO_HEADER = { at: -1, evidence: 0 };

export interface BodyRow extends Row {
  /** The heading above it. */
  readonly group?: string;
}

export interface Outline {
  readonly header: Row | null;
  readonly body: readonly BodyRow[];
  /** The rows that are no entries, and why. */
  readonly passed: ReadonlyMap<Row, Message>;
  /** Whether any title or header was taken from the top. */
  readonly hasTop: boolean;
  readonly doubts: readonly Doubt[];
}

/** `hasTop` overrules the guess at whether the list starts with a title or header. */
export function outlineOf(all: readonly Row[], hasTop?: boolean): Outline {
  const reasons = plainReasons(all);
  const rows = all.filter((row) => !reasons.has(row));
  const marked = rows.filter(isMarked).length;
  const isNumbered = marked * (marked > 3 ? 3 : 2) >= rows.length;
  const { at, evidence: ofHeader } = hasTop === false ? NO_HEADER : findHeader(rows);
  const header = rows[at] ?? null;
  const isRepeat = (row: Row): boolean =>
    !row.isQuoted && row.text === header?.text && filledCells(row).length > 1;
  const names = new Set(rows.filter((row) => row === header || isRepeat(row)));

  const evidence = evidenceOfHeadings(rows, isNumbered, names).fill(SURE, 0, at + 1);
  evidence[Math.max(0, at)] = header ? ofHeader : Math.max(evidence[0] ?? 0, ofHeader);
  if (hasTop !== undefined) evidence.fill(hasTop ? SURE : 0, 0, Math.max(1, at + 1));
  const top = Math.max(
    0,
    evidence.findIndex((points) => points < LIKELY),
    at + 1,
    Number(hasTop ?? 0),
  );

  for (const [index, row] of rows.entries()) {
    if (names.has(row)) reasons.set(row, message('list.skipped.columnNames'));
    else if (index < top) reasons.set(row, message('list.skipped.title'));
    else if ((evidence[index] ?? 0) >= LIKELY) reasons.set(row, message('list.skipped.heading'));
  }

  const body = bodyOf(all, reasons).map((row) =>
    isMarked(row) && (isNumbered || BULLETED.test(row.text)) ? withoutMarker(row) : row,
  );
  return { header, body, passed: reasons, hasTop: top > 0, doubts: doubtsOf(rows, evidence, top) };
}

function doubtsOf(rows: readonly Row[], evidence: readonly number[], top: number): Doubt[] {
  const doubts: Doubt[] = [];
  const [first, ...others] = rows.filter((_, index) => evidence[index] === LIKELY);
  if (first) {
    const keep = { label: message('list.other.keepTop'), chosen: { hasTop: false } };
    doubts.push({
      warning: message('list.warning.leftOut', { text: shortened(first.text.trim()), count: others.length }),
      alternatives: rows.indexOf(first) < top ? [keep] : [],
    });
  }
  if (rows[0] && evidence[0] === POSSIBLE) {
    const warning = filledCells(rows[0]).length > 1 ? 'list.warning.maybeNames' : 'list.warning.maybeTitle';
    doubts.push(doubt(warning, 'list.other.dropTop', { hasTop: true }));
  }
  return doubts;
}

/** Ruled lines, and the headings that say that they are. */
export function plainReasons(rows: readonly Row[]): Map<Row, Message> {
  const reasons = new Map<Row, Message>();
  for (const [index, row] of rows.entries()) {
    if (row.isQuoted || (index < TOP_ROWS && evidenceOfHeader(row, []) === SURE)) continue;
    const cells = filledCells(row);
    const isLeadIn = cells.length === 1 && !isMarked(row) && /[:：]$/.test(cells.join().trimEnd());
    if (RULED_LINE.test(row.text)) reasons.set(row, message('list.skipped.ruledLine'));
    else if (HEADING.test(row.text) || isLeadIn) reasons.set(row, message('list.skipped.heading'));
  }
  return reasons;
}

/** The rows that are left, each under its heading. Of several in a row, it is the one in the commonest style. */
export function bodyOf(rows: readonly Row[], reasons: ReadonlyMap<Row, Message>): BodyRow[] {
  const isHeading = (row: Row): boolean =>
    ['list.skipped.heading', 'list.skipped.title'].includes(reasons.get(row)?.id ?? '');
  const styleOf = ({ text }: Row): string => HEADING.exec(text)?.[0] ?? stemOf(text) ?? '';
  const uses = new Map<string, number>();
  for (const style of rows.filter(isHeading).map(styleOf)) uses.set(style, (uses.get(style) ?? 0) + 1);
  const rank = (row: Row): number => (uses.get(styleOf(row)) ?? 0) + (styleOf(row) ? 0.5 : 0);

  let [group, best] = [undefined as string | undefined, 0];
  return rows.flatMap((row) => {
    if (isHeading(row) && rank(row) >= best) [group, best] = [nameOfHeading(row), rank(row)];
    if (reasons.has(row)) return [];
    best = 0;
    return [{ ...row, group }];
  });
}

function withoutMarker(row: BodyRow): BodyRow {
  const start = row.cells.findIndex((cell) => cell.trim() !== '');
  const [first = '', ...rest] = row.cells.slice(start);
  const unmarked = first.replace(MARKER, '');
  return { ...row, cells: unmarked === '' ? rest : [unmarked, ...rest] };
}

/** Only titles may stand above the column names. */
function findHeader(rows: readonly Row[]): { at: number; evidence: number } {
  const evidenceAt = (at: number, row = rows[at]): number =>
    row && !isMarked(row) ? evidenceOfHeader(row, rows.slice(at + 1, at + 50)) : 0;
  for (const [at, row] of rows.slice(0, TOP_ROWS).entries()) {
    const width = filledCells(row).length;
    const next = rows[at + 1];
    const nextWidth = next ? filledCells(next).length : 0;
    const standsAlone = at === 0 || (rows[at - 1]?.line ?? 0) < row.line - 1;
    const evidence = evidenceAt(at);
    const isTitle =
      width === 1
        ? !standsAlone || !next || evidenceAt(at + 1) === SURE
        : nextWidth > width && evidenceAt(at + 1) === SURE;
    if (isTitle || labelOf(row)) continue;
    if (evidence >= LIKELY) return { at, evidence };
    if (width > 2 || (width === 2 && nextWidth === 2 && next?.line === row.line + 1)) {
      return { at: -1, evidence: at === 0 ? evidence : 0 };
    }
  }
  return NO_HEADER;
}
