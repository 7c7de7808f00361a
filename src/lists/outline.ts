// Tells a list's entries from what surrounds them: titles, headings, column names and bullets.
import { message, type Message } from '../messages/message.ts';
import { isHeader } from './header.ts';
import { filledCells, skip, type Row, type Skipped } from './row.ts';

const BULLET = '[•◦▪●○·‣*+\\-–—\\uf0b7\\uf0a7]';
const NUMBERING = '\\(?(?:\\d{1,5}|[a-zA-Z]|[ivx]{2,5})[.)]';

/** `1.`, `1)`, `a)`, `•` or `-`, and the space after it. */
export const MARKER = new RegExp(
  `^[ \\t]{0,16}(?:${BULLET}|${NUMBERING})(?:[ \\t\\u00a0]+(?:\\[[ xX]\\] )?|$)`,
);
export const HEADING = /^ {0,3}#+(?: |$)/;

const BULLETED = new RegExp(`^[ \\t]{0,16}${BULLET}[ \\t\\u00a0]`);
const MARKDOWN_BOLD = /^\*\*([^*]+)\*\*\s*$/;
const RULED_LINE = /^[-=_*|:+\s]{3,}$|^```\w*$/;
const TITLE_WORDS =
  /\b(week|unit|lesson|chapter|grade|year|class) \d|\b(words|list|spellings?|vocab\w*|vokabeln)\b/i;
const TOP_ROWS = 8;

export interface Outline {
  readonly header: Row | null;
  readonly body: readonly Row[];
  readonly skipped: readonly Skipped[];
  /** Whether any title or header was taken from the top. */
  readonly hasTop: boolean;
}

/** `hasTop` overrules the guess at whether the list starts with a title or header. */
export function outlineOf(all: readonly Row[], hasTop?: boolean): Outline {
  const skipped: Skipped[] = [];
  const rows = all.filter((row, index) => {
    const reason = reasonToPass(row, index < TOP_ROWS && isHeader(row));
    if (reason) skipped.push(skip(row, reason));
    return !reason;
  });

  const isNumbered = rows.filter(isMarked).length * 2 >= rows.length;
  const headerAt = hasTop === false ? -1 : findHeader(rows);
  const guessed = headerAt >= 0 ? headerAt + 1 : countTitles(rows, isNumbered);
  const top = hasTop === false ? 0 : Math.max(guessed, hasTop ? 1 : 0);
  const header = rows[headerAt] ?? null;
  for (const row of rows.slice(0, top)) {
    skipped.push(skip(row, message(row === header ? 'list.skipped.columnNames' : 'list.skipped.title')));
  }

  const body = rows.slice(top).flatMap((row) => {
    if (!row.isQuoted && row.text === header?.text && filledCells(row).length > 1) {
      skipped.push(skip(row, message('list.skipped.columnNames')));
      return [];
    }
    return isMarked(row) && (isNumbered || BULLETED.test(row.text)) ? [withoutMarker(row)] : [row];
  });
  return { header, body, skipped, hasTop: top > 0 };
}

function reasonToPass(row: Row, isColumnNames: boolean): Message | null {
  if (row.isQuoted || isColumnNames) return null;
  if (RULED_LINE.test(row.text)) return message('list.skipped.ruledLine');
  const cells = filledCells(row);
  const isLeadIn = cells.length === 1 && !isMarked(row) && cells[0]?.trimEnd().endsWith(':');
  return HEADING.test(row.text) || isLeadIn ? message('list.skipped.heading') : null;
}

function isMarked(row: Row): boolean {
  return !row.isQuoted && MARKER.test(row.text);
}

function withoutMarker(row: Row): Row {
  const start = row.cells.findIndex((cell) => cell.trim() !== '');
  const [first = '', ...rest] = row.cells.slice(start);
  const unmarked = first.replace(MARKER, '').replace(MARKDOWN_BOLD, '$1');
  return { ...row, cells: unmarked === '' ? rest : [unmarked, ...rest] };
}

/** Only titles may stand above the column names. */
function findHeader(rows: readonly Row[]): number {
  for (const [index, row] of rows.slice(0, TOP_ROWS).entries()) {
    const width = filledCells(row).length;
    const next = rows[index + 1];
    const standsAlone = index === 0 || (rows[index - 1]?.line ?? 0) < row.line - 1;
    if (isHeader(row) && !isMarked(row) && (width > 1 || (standsAlone && next && !isHeader(next)))) {
      return index;
    }
    if (width > 2 || (width === 2 && next && filledCells(next).length === 2 && next.line === row.line + 1)) {
      break;
    }
  }
  return -1;
}

function countTitles(rows: readonly Row[], isNumbered: boolean): number {
  if (isNumbered) {
    const firstMarked = rows.findIndex(isMarked);
    return firstMarked <= 3 ? Math.max(0, firstMarked) : 0;
  }
  // A title block ends at a blank line. Without one, only the first line can be a title.
  const gapAfter = rows
    .slice(0, 3)
    .findIndex((row, index) => (rows[index + 1]?.line ?? 0) > row.line + 1 && !row.isQuoted);
  const size = gapAfter + 1 || 1;
  const [block, below] = [rows.slice(0, size), rows.slice(size, size + 20)];
  if (below.length === 0 || block.some((row) => row.isQuoted || filledCells(row).length > 1)) return 0;

  const title = block[0]?.text.trim() ?? '';
  const starts = below.map((row) => filledCells(row)[0]?.trim() ?? '');
  const isTable = below.every((row) => filledCells(row).length > 1);
  const isLonger =
    title.includes(' ') && starts.filter((start) => start.includes(' ')).length * 4 < starts.length;
  const isCapitalised = /^\p{Lu}/u.test(title) && starts.every((start) => !/^\p{Lu}/u.test(start));
  const soundsLikeOne =
    title.includes(' ') && TITLE_WORDS.test(title) && (isLonger || isTable || gapAfter >= 0);
  const isDoubleSpaced =
    below.length > 1 && below.every((row, index) => row.line > (rows[size + index - 1]?.line ?? 0) + 1);
  const standsOut =
    gapAfter >= 0 && !isDoubleSpaced && (isTable || isCapitalised || (isLonger && size === 1));
  const headsOneLine = below.length === 1 && below.every((row) => filledCells(row).length > 2);
  return soundsLikeOne || headsOneLine || standsOut || (isTable && isCapitalised && below.length > 1)
    ? size
    : 0;
}
