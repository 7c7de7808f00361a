// Separates a list's entries from titles, headings and column names, and pairs words with clues on the next line.
import { message, type Message } from '../../../messages/message.ts';
import { NO_SEPARATOR } from './choices.ts';
import { LIKELY, POSSIBLE, scoreHeader, SURE } from './header.ts';
import { hasMarker, headingRanker, headingText, rowLabelStem, scoreHeadings } from './headings.ts';
import { BULLETED, countWords, detectScript, fraction, HEADING, isLowerCase, MARKER } from './patterns.ts';
import { filledCells, makeDoubt, shortened, type Doubt, type Row } from './row.ts';

/** Also a worksheet's `Name: ______`. */
const RULED_LINE = /^[-=_*|:+\s]{3,}$|^```\w*$|^(?:\s*\p{L}{1,20}: ?_{4,80}){1,4}$/u;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
const UNLIKE_TABLES = { warning: message('list.warning.columns') };
const TOP_ROWS = 8;
const NO_HEADER = { at: -1, evidence: 0 };

export interface BodyRow extends Row {
  /** The heading above it. */
  readonly group?: string;
}

export interface Outline {
  readonly header: Row | null;
  readonly body: readonly BodyRow[];
  /** The rows that are not entries, each with the reason. */
  readonly passed: ReadonlyMap<Row, Message>;
  /** Whether any title or header was taken from the top. */
  readonly hasTop: boolean;
  readonly doubts: readonly Doubt[];
}

/** `hasTop` overrules the guess at whether the list starts with a title or header. */
export function findOutline(all: readonly Row[], hasTop?: boolean): Outline {
  const reasons = findObviousNonEntries(all);
  const rows = all.filter((row) => !reasons.has(row));
  const ruled = new Set(all.filter(isAboveRule));
  const marked = rows.filter(hasMarker).length;
  const isNumbered = marked * (marked > 3 ? 3 : 2) >= rows.length;
  const { at, evidence: ofHeader } = hasTop === false ? NO_HEADER : findHeader(rows, ruled);
  const header = rows[at] ?? null;
  const isRepeat = (row: Row): boolean =>
    !row.isQuoted && row.text === header?.text && filledCells(row).length > 1;
  const names = new Set(rows.filter((row) => row === header || (header && ruled.has(row)) || isRepeat(row)));

  const evidence = scoreHeadings(rows, isNumbered, names).fill(SURE, 0, at + 1);
  evidence[Math.max(0, at)] = header ? ofHeader : Math.max(evidence[0] ?? 0, ofHeader);
  if (hasTop !== undefined) evidence.fill(hasTop ? SURE : 0, 0, Math.max(1, at + 1));
  const firstEntry = evidence.findIndex((points) => points < LIKELY);
  const top = Math.max(firstEntry, at + 1, Number(hasTop ?? 0));

  for (const [index, row] of rows.entries()) {
    if (names.has(row)) reasons.set(row, message('list.skipped.columnNames'));
    else if (index < top) reasons.set(row, message('list.skipped.title'));
    else if ((evidence[index] ?? 0) >= LIKELY) reasons.set(row, message('list.skipped.heading'));
  }

  const body = groupBodyRows(all, reasons).map((row) =>
    hasMarker(row) && (isNumbered || BULLETED.test(row.text)) ? withoutMarker(row, header) : row,
  );
  const layouts = new Set([...ruled].map(({ text }) => text.replace(/[\s*]/g, '')));
  const doubts = [...topRowDoubts(rows, evidence, top), ...(layouts.size > 1 ? [UNLIKE_TABLES] : [])];
  return { header, body, passed: reasons, hasTop: top > 0, doubts };
}

/** Whether a row is the first of a Markdown table, with the rule under it. */
function isAboveRule({ line, cells }: Row, at: number, rows: readonly Row[]): boolean {
  const near = (step: number): string =>
    (rows[at + step]?.line === line + step && rows[at + step]?.text) || '';
  return cells.length > 1 && TABLE_RULE.test(near(1)) && !near(-1).includes('|');
}

function topRowDoubts(rows: readonly Row[], evidence: readonly number[], top: number): Doubt[] {
  const doubts: Doubt[] = [];
  const [first, ...others] = rows.filter((_, index) => evidence[index] === LIKELY);
  if (first) {
    const keep = { label: message('list.other.keepTop'), chosen: { hasTop: false } };
    const text = shortened(first.text.trim());
    const warning = message('list.warning.leftOut', { text, count: others.length });
    doubts.push({ warning, alternatives: rows.indexOf(first) < top ? [keep] : [] });
  }
  if (rows[0] && evidence[0] === POSSIBLE) {
    const warning = filledCells(rows[0]).length > 1 ? 'list.warning.maybeNames' : 'list.warning.maybeTitle';
    doubts.push(makeDoubt(warning, 'list.other.dropTop', { hasTop: true }));
  }
  return doubts;
}

/** Ruled lines, headings marked by `#` or a final colon, and text between tables, each with its reason. */
function findObviousNonEntries(rows: readonly Row[]): Map<Row, Message> {
  const ruled = new Set<Row | undefined>(rows.filter(isAboveRule));
  const reasons = new Map<Row, Message>();
  for (const [at, row] of rows.entries()) {
    if (row.isQuoted || ruled.has(row) || (at < TOP_ROWS && scoreHeader(row, []) === SURE)) continue;
    const [cell = '', more] = filledCells(row);
    const isOutside = ruled.size > 0 && row.cells.length === 1;
    const leadsIn = isOutside ? ruled.has(rows[at + 1]) : !more && !hasMarker(row) && /[:：]\s*$/.test(cell);
    if (RULED_LINE.test(row.text)) reasons.set(row, message('list.skipped.ruledLine'));
    else if (HEADING.test(row.text) || leadsIn) reasons.set(row, message('list.skipped.heading'));
    else if (isOutside) reasons.set(row, message('list.skipped.noWord'));
  }
  return reasons;
}

/** The entry rows, each with its heading. Of several headings in a row, the one in the commonest style is used. */
function groupBodyRows(rows: readonly Row[], reasons: ReadonlyMap<Row, Message>): BodyRow[] {
  const isHeading = (row: Row): boolean =>
    ['list.skipped.heading', 'list.skipped.title'].includes(reasons.get(row)?.id ?? '');
  const rank = headingRanker(rows.filter(isHeading));

  let [group, best] = [undefined as string | undefined, 0];
  return rows.flatMap((row) => {
    if (isHeading(row) && rank(row) >= best) [group, best] = [headingText(row), rank(row)];
    if (reasons.has(row)) return [];
    best = 0;
    return [{ ...row, group }];
  });
}

/** A marker's own cell goes too, unless the header has a column for it. */
function withoutMarker(row: BodyRow, header: Row | null): BodyRow {
  const start = row.cells.findIndex((cell) => cell.trim() !== '');
  const cells = row.cells.map((cell, at) => (at === start ? cell.replace(MARKER, '') : cell));
  const first = cells[start] ? start : start + 1;
  return { ...row, cells: cells.length === header?.cells.length ? cells : cells.slice(first) };
}

/** Only titles may stand above the column names. */
function findHeader(rows: readonly Row[], ruled: Set<Row>): { at: number; evidence: number } {
  if (ruled.size > 0) return { at: rows.findIndex((row) => ruled.has(row)), evidence: SURE };
  const evidenceAt = (at: number, row = rows[at]): number =>
    row && !hasMarker(row) ? scoreHeader(row, rows.slice(at + 1, at + 50)) : 0;
  for (const [at, row] of rows.slice(0, TOP_ROWS).entries()) {
    const width = filledCells(row).length;
    const next = rows[at + 1];
    const nextWidth = next ? filledCells(next).length : 0;
    const standsAlone = at === 0 || (rows[at - 1]?.line ?? 0) < row.line - 1;
    const evidence = evidenceAt(at);
    const isAboveNames = (width === 1 || nextWidth > width) && evidenceAt(at + 1) === SURE;
    if (isAboveNames || (width === 1 && !(standsAlone && next)) || rowLabelStem(row)) continue;
    if (evidence >= LIKELY) return { at, evidence };
    if (width > 2 || (width === 2 && nextWidth === 2 && next?.line === row.line + 1)) {
      return { at: -1, evidence: at === 0 ? evidence : 0 };
    }
  }
  return NO_HEADER;
}

/** A sign or an indent that ties a line to the one above. */
const HANGING = /^\s{0,16}(?:[:=>→]|[-–—] )\s*|^\s+(?:[*•] )?/;
/** Several lines that start like this make one clue. Several indented lines are a list under a heading. */
const QUOTED = /^\s{0,16}[:>]/;

const UNPAIRED = { pairLines: false, separator: NO_SEPARATOR };

/** Reads the lines as pairs of word and clue. Null if that is not wanted, or is not asked for and looks wrong. */
export function pairedOutline(all: readonly Row[], wanted?: boolean, hasTop?: boolean): Outline | null {
  if (wanted === false) return null;
  const reasons = findObviousNonEntries(all);
  const [first, second, third] = all.filter((row) => !reasons.has(row));
  const guessed = wanted ? findOutline(all, hasTop).passed : [];
  for (const [row, reason] of guessed) if (rowLabelStem(row)) reasons.set(row, reason);
  const standsAlone = first && second && second.line > first.line + 1 && third?.line === second.line + 1;
  // A line too many for pairs is a title, unless it starts like an entry.
  const isOdd = wanted && (all.length - reasons.size) % 2 === 1 && !HANGING.test(second?.text ?? ' ');
  const isSpare = isOdd && first && !isLowerCase(first.text) && !hasMarker(first);
  const title = (hasTop ?? (standsAlone ? !QUOTED.test(second.text) : isSpare)) ? first : undefined;
  if (title) reasons.set(title, message('list.skipped.title'));
  const rows = groupBodyRows(all, reasons);

  const leads = rows.map(({ text }) => HANGING.exec(text)?.[0].replace(/(\S)\s+$/, '$1'));
  const hangs = leads.map((lead) => lead !== undefined && lead !== leads[0]);
  const isHung =
    fraction(hangs, Boolean) > 0.35 &&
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
  const doubts = wanted ? [] : [makeDoubt('list.warning.paired', 'list.other.whole', UNPAIRED)];
  return { header: null, body: records, passed: reasons, hasTop: title !== undefined, doubts };
}

/** Whether short lines alternate with sentences, numbered lines with plain ones, or one script with another. */
function alternates(rows: readonly Row[]): boolean {
  if (
    rows.length < 4 ||
    rows.length % 2 === 1 ||
    rows.some(({ text }) => /[\t;|]|,\S|: | - /.test(text.replace(MARKER, '')))
  ) {
    return false;
  }
  if (rows[0] && rowLabelStem(rows[0])) return false;
  const scripts = rows.map(({ text }) => detectScript(text));
  if (scripts[0] !== scripts[1] && scripts.every((script, index) => script === scripts[index % 2])) {
    return true;
  }
  if (rows.every(({ text }, index) => MARKER.test(text) === (index % 2 === 0))) return true;
  const lengths = rows.map(({ text }) => countWords(text));
  const clues = lengths.filter((_, index) => index % 2 === 1);
  return (
    fraction(clues, (length, pair) => length > (lengths[pair * 2] ?? 0)) > 0.85 &&
    fraction(clues, (length) => length > 2) >= 0.5
  );
}
