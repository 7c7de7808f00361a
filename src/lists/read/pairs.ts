// Lists that put each clue on the line under its word.
import { message } from '../../messages/message.ts';
import { NO_SEPARATOR } from './choices.ts';
import { doubt, type Doubt } from './doubt.ts';
import { scriptOf, shareOf, stemOf, wordsIn } from './looks.ts';
import { MARKER } from './markers.ts';
import { bodyOf, plainReasons, type BodyRow, type Outline } from './outline.ts';
import { filledCells, type Row } from './row.ts';

/** A line that hangs on the one above, by a sign or by an indent. */
const HANGING = /^\s{0,16}(?:[:=>→]|[-–—] )\s*|^\s+(?:[*•] )?/;
/** Several of these make one clue, where several indented lines are a list under its heading. */
const QUOTED = /^\s{0,16}[:>]/;

const UNPAIRED = { pairLines: false, separator: NO_SEPARATOR };

/** Null unless pairs are `wanted`, or else are what the lines look like. */
export function pairedOutline(all: readonly Row[], wanted?: boolean, hasTop?: boolean): Outline | null {
  if (wanted === false) return null;
  const reasons = plainReasons(all);
  const [first, second, third] = all.filter((row) => !reasons.has(row));
  const standsAlone = first && second && second.line > first.line + 1 && third?.line === second.line + 1;
  const title = (hasTop ?? (standsAlone && !QUOTED.test(second.text))) ? first : undefined;
  if (title) reasons.set(title, message('list.skipped.title'));
  const rows = bodyOf(all, reasons);

  const leads = rows.map(({ text }) => HANGING.exec(text)?.[0].replace(/(\S)\s+$/, '$1'));
  const hangs = leads.map((lead) => lead !== undefined && lead !== leads[0]);
  const isHung =
    shareOf(hangs, Boolean) > 0.35 &&
    rows.every(({ text }, index) => !hangs[index] || !hangs[index - 1] || QUOTED.test(text));
  if (
    !wanted &&
    !(isHung ? rows.length > 3 || (hangs.length === 2 && rows[1]?.text.startsWith(':')) : alternates(rows))
  ) {
    return null;
  }

  const records: (BodyRow & { cells: string[] })[] = [];
  for (const [index, row] of rows.entries()) {
    const word = (isHung ? hangs[index] : index % 2 === 1) ? records.at(-1) : undefined;
    const text = filledCells(row).join(' ');
    if (word) word.cells[1] = `${word.cells[1] ?? ''} ${text.replace(HANGING, '')}`;
    else records.push({ ...row, cells: [text.replace(MARKER, '')] });
  }
  const doubts = wanted ? [] : [doubt('list.warning.paired', 'list.other.whole', UNPAIRED)];
  return { header: null, body: records, passed: reasons, hasTop: title !== undefined, doubts };
}

/** Blocks of two lines may be pairs, or merely short groups. */
export function doubtsOfPairs(rows: readonly Row[]): Doubt[] {
  const isInPlace = (row: Row, index: number): boolean =>
    filledCells(row).length === 1 && (row.line === (rows[index - 1]?.line ?? -1) + 1) === (index % 2 === 1);
  const areInTwos = rows.length > 3 && rows.length % 2 === 0 && rows.every(isInPlace);
  return areInTwos ? [doubt('list.warning.maybePairs', 'list.other.pair', { pairLines: true })] : [];
}

/** Short lines take turns with sentences, numbered lines with plain ones, or one script with another. */
function alternates(rows: readonly Row[]): boolean {
  if (
    rows.length < 4 ||
    rows.length % 2 === 1 ||
    rows.some(({ text }) => /[\t;|]|,\S|: | - /.test(text.replace(MARKER, '')))
  ) {
    return false;
  }
  if (stemOf(rows[0]?.text ?? '')) return false;
  const scripts = rows.map(({ text }) => scriptOf(text));
  if (scripts[0] !== scripts[1] && scripts.every((script, index) => script === scripts[index % 2])) {
    return true;
  }
  if (rows.every(({ text }, index) => MARKER.test(text) === (index % 2 === 0))) return true;
  const lengths = rows.map(({ text }) => wordsIn(text));
  const clues = lengths.filter((_, index) => index % 2 === 1);
  return (
    shareOf(clues, (length, pair) => length > (lengths[pair * 2] ?? 0)) > 0.85 &&
    shareOf(clues, (length) => length > 2) >= 0.5
  );
}
