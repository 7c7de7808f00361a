// Lists that put each clue on the line under its word.
import { message } from '../../messages/message.ts';
import { TITLE_WORDS } from './headings.ts';
import { bodyOf, passedOf, plainReasons, type BodyRow, type Outline } from './outline.ts';
import { filledCells, type Row } from './row.ts';
import { MARKER, shareOf } from './markers.ts';

/** A line that hangs on the one above, by a sign or by an indent. */
const HANGING = /^\s{0,16}(?:[:=>→]|[-–—] )\s*|^\s+(?:[*•] )?/;

/** Null unless pairs are `wanted`, or else are what the lines look like. */
export function pairedOutline(all: readonly Row[], wanted?: boolean, hasTop?: boolean): Outline | null {
  if (wanted === false) return null;
  const reasons = plainReasons(all);
  const [first, second, third] = all.filter((row) => !reasons.has(row));
  const standsAlone = first && second && second.line > first.line + 1 && third?.line === second.line + 1;
  const title = (hasTop ?? standsAlone) ? first : undefined;
  if (title) reasons.set(title, message('list.skipped.title'));
  const rows = bodyOf(all, reasons);

  const hangs = rows.map(({ text }) => HANGING.test(text));
  const isHung =
    !hangs[0] && shareOf(hangs, Boolean) > 0.35 && !hangs.some((is, index) => is && hangs[index - 1]);
  if (
    !wanted &&
    !(isHung ? rows.length > 3 || (hangs.length === 2 && rows[1]?.text.startsWith(':')) : alternates(rows))
  ) {
    return null;
  }

  const body: BodyRow[] = [];
  for (const [index, row] of rows.entries()) {
    const word = (isHung ? hangs[index] : index % 2 === 1) ? body.pop() : undefined;
    const text = filledCells(row).join(' ');
    body.push(
      word
        ? { ...word, cells: [...word.cells, text.replace(HANGING, '')] }
        : { ...row, cells: [text.replace(MARKER, '')] },
    );
  }
  const warnings = wanted ? [] : [message('list.warning.paired')];
  return { header: null, body, passed: passedOf(reasons), hasTop: title !== undefined, warnings };
}

/** Blocks of two lines may be pairs, or merely short groups. */
export function mayBePairs(rows: readonly Row[]): boolean {
  const isInPlace = (row: Row, index: number): boolean =>
    filledCells(row).length === 1 && (row.line === (rows[index - 1]?.line ?? -1) + 1) === (index % 2 === 1);
  return rows.length > 3 && rows.length % 2 === 0 && rows.every(isInPlace);
}

/** Short lines take turns with sentences, or numbered lines with plain ones. */
function alternates(rows: readonly Row[]): boolean {
  if (
    rows.length < 4 ||
    rows.length % 2 === 1 ||
    rows.some(({ text }) => /[\t;|]|,\S|: | - /.test(text.replace(MARKER, '')))
  ) {
    return false;
  }
  if (TITLE_WORDS.test(rows[0]?.text ?? '')) return false;
  if (rows.every(({ text }, index) => MARKER.test(text) === (index % 2 === 0))) return true;
  const lengths = rows.map(({ text }) => text.trim().split(' ', 20).length);
  const clues = lengths.filter((_, index) => index % 2 === 1);
  return (
    shareOf(clues, (length, pair) => length > (lengths[pair * 2] ?? 0)) > 0.85 &&
    shareOf(clues, (length) => length > 2) >= 0.5
  );
}
