// For a workbook of any format: chooses the sheet that holds the list, and turns its visible cells into rows.
import { message, Problem, type Message } from '../../../../messages/message.ts';
import { MAX_BYTES, MAX_COLUMNS, MAX_ROWS, TOO_LARGE, TOO_MANY } from '../limits.ts';
import type { Row } from '../row.ts';

export interface Cell {
  /** From 0. */
  readonly column: number;
  readonly text: string;
  /** Whether its column is hidden. */
  readonly isHidden: boolean;
  /** A formula that failed, such as `#N/A`. */
  readonly isError: boolean;
}

/** A row, with only its filled cells so that a far-off cell costs no memory. */
export interface Line {
  /** From 1. */
  readonly line: number;
  readonly cells: readonly Cell[];
  readonly isHidden: boolean;
}

export interface Tab {
  readonly name: string;
  readonly isHidden: boolean;
  /** The size of its XML, in bytes. */
  readonly size: number;
  /** Throws a `Problem` if the sheet is too large. */
  readonly read: () => readonly Line[];
}

/** The most columns that a spreadsheet can have. */
export const SHEET_COLUMNS = 16_384;

/** A sheet with fewer rows may be only a cover note. */
const FEWEST_ROWS = 3;

/** Longer text is a sentence rather than a word to guess. */
const LONGEST_WORD = 40;

/** A larger sheet is not opened just to see whether it is empty. */
const SMALL_BYTES = 200_000;

const isSentence = ({ text }: Cell): boolean => text.length > LONGEST_WORD;

const opened = new WeakMap<Tab, readonly Line[] | Problem>();

/** Reads a sheet once. If it is too large the problem is returned, to be thrown only if this sheet is chosen. */
export function openTab(tab: Tab): readonly Line[] | Problem {
  let lines = opened.get(tab);
  try {
    lines ??= tab.read();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    lines = error;
  }
  opened.set(tab, lines);
  return lines;
}

export function isFilled(tab: Tab): boolean {
  return tab.size > SMALL_BYTES || openTab(tab) instanceof Problem || readableLines(tab).length > 0;
}

export function likeliestTab(tabs: readonly Tab[]): Tab | undefined {
  const candidates = tabs.filter((tab, index) => index > 0 || !isTableOfContents(tab, tabs.slice(1)));
  return (
    candidates.find((tab) => holdsWords(tab) && readableLines(tab).length >= FEWEST_ROWS) ??
    // Better to say that the list is too large than to play its cover note.
    candidates.find((tab) => openTab(tab) instanceof Problem) ??
    candidates.find(holdsWords) ??
    candidates[0]
  );
}

function readableLines(tab: Tab): readonly Line[] {
  const lines = openTab(tab);
  return lines instanceof Problem ? [] : lines;
}

function holdsWords(tab: Tab): boolean {
  const lines = readableLines(tab);
  const isWord = (cell: Cell): boolean => !isSentence(cell) && !cell.isError && /\p{L}/u.test(cell.text);
  return lines.length > 0 && lines.filter(({ cells }) => cells.some(isWord)).length * 2 >= lines.length;
}

/** Like Numbers' "Export Summary", in any language: it names all the other sheets and says little else. */
function isTableOfContents(tab: Tab, others: readonly Tab[]): boolean {
  const lines = readableLines(tab);
  const cells = lines.flatMap((line) => line.cells);
  const texts = new Set(cells.map(({ text }) => text.trim()));
  const namesAll = others.length > 0 && others.every(({ name }) => texts.has(name.trim()));
  // A sheet and its table take a row each; the rest is room for a note, a header and empty sheets.
  const isShort = lines.length <= others.length * 2 + 8;
  return namesAll && isShort && (others.length > 1 || cells.some(isSentence));
}

/** A limit on rows times columns, since every row is padded to the last column. */
const MAX_AREA = 5_000_000;

export function toRows(all: readonly Line[]): { rows: Row[]; warnings: Message[] } {
  const lines = shownLines(all);
  if (lines.length > MAX_ROWS) throw new Problem(TOO_MANY);
  const shown = lines.flatMap(({ cells }) => cells);
  // Cells can share one stored text, so a small file may still hold too much.
  if (shown.reduce((sum, { text }) => sum + text.length, 0) > MAX_BYTES) throw new Problem(TOO_LARGE);
  const places = compactColumns(shown.map(({ column }) => column));
  const width = ([...places.values()].pop() ?? 0) + 1;
  if (width * lines.length > MAX_AREA) throw new Problem(message('list.file.farCells'));
  const { rows, warnings } = splitListCells(
    lines.map(({ line, cells: filled }) => {
      const cells = Array<string>(width).fill('');
      for (const { column, text } of filled) cells[places.get(column) ?? 0] = text;
      return { line, cells };
    }),
  );
  if (rows.length > MAX_ROWS) throw new Problem(TOO_MANY);
  return {
    rows: rows.map(({ line, cells }) => ({ line, text: cells.join('\t').trim(), cells, isQuoted: false })),
    warnings: [...warnOfLeftOut(all), ...warnings],
  };
}

/** The visible rows, renumbered because a gap in the numbers would be read as a blank line. */
function shownLines(lines: readonly Line[]): Line[] {
  let left = 0;
  return lines.flatMap((line) => {
    const cells = line.isHidden ? [] : line.cells.filter(({ isHidden, isError }) => !isHidden && !isError);
    if (cells.length === 0) left++;
    return cells.length > 0 ? [{ ...line, line: line.line - left, cells }] : [];
  });
}

/** Maps each column to its new place. Those past `MAX_COLUMNS` are moved left to close the gaps. */
function compactColumns(columns: readonly number[]): Map<number, number> {
  let place = -1;
  const sorted = [...new Set(columns)].sort((first, second) => first - second);
  return new Map(sorted.map((column) => [column, (place = column < MAX_COLUMNS ? column : place + 1)]));
}

function warnOfLeftOut(lines: readonly Line[]): Message[] {
  const visible = lines.filter(({ isHidden }) => !isHidden);
  const cells = visible.flatMap((line) => line.cells);
  const hiddenColumns = new Set(cells.filter(({ isHidden }) => isHidden).map(({ column }) => column));
  const counts = [
    ['list.warning.hiddenRows', lines.length - visible.length],
    ['list.warning.hiddenColumns', hiddenColumns.size],
    ['list.warning.errorCells', cells.filter(({ isHidden, isError }) => isError && !isHidden).length],
  ] as const;
  return counts.filter(([, count]) => count > 0).map(([id, count]) => message(id, { count }));
}

type TableRow = Pick<Row, 'line' | 'cells'>;

/** People often put a whole list in one cell, a word on each line. This gives each word a row of its own. */
export function splitListCells(rows: readonly TableRow[]): { rows: TableRow[]; warnings: Message[] } {
  // Two lines in a long table are more often a word and a note on it.
  const fewest = rows.length > 2 ? 3 : 2;
  const stacked = new Set(rows.filter((row) => holdsLists(row, fewest)));
  if (stacked.size * 3 < rows.length) stacked.clear();
  const namesAbove = new Map<TableRow, TableRow>();
  for (const [at, row] of rows.entries()) {
    const above = rows[at - 1];
    if (!above || stacked.has(above) || !stacked.has(row)) continue;
    if (nonEmptyCells(above).length === nonEmptyCells(row).length) namesAbove.set(row, above);
  }
  const names = new Set(namesAbove.values());
  const hasLines = rows.some((row) => stacked.has(row) || linesIn(nonEmptyCells(row)[0] ?? '').length > 1);
  return {
    rows: rows
      .filter((row) => !names.has(row))
      .flatMap((row) => (stacked.has(row) ? splitRow(row, namesAbove.get(row)) : [row])),
    warnings: hasLines ? [message('list.warning.cellLines')] : [],
  };
}

const nonEmptyCells = ({ cells }: TableRow): string[] => cells.filter((cell) => cell.trim() !== '');

/** `Week 1`, in any language. */
const isLabel = (cell: string): boolean =>
  linesIn(cell).length === 1 && /\p{L}/u.test(cell) && /\p{N}/u.test(cell);

/** Tabs separate words too, unless they follow a bullet or stand between each line's word and clue. */
function linesIn(cell: string): string[] {
  const text = cell.trim();
  const lines = text.includes('\n') ? text.split('\n') : text.replace(/^(\P{L}{1,5})\t/u, '$1 ').split('\t');
  return lines.map((line) => line.trim()).filter(Boolean);
}

function holdsLists(row: TableRow, fewest: number): boolean {
  const stacks = nonEmptyCells(row)
    .filter((cell, at) => at > 0 || !isLabel(cell))
    .map(linesIn);
  const [words = []] = stacks;
  return (
    words.length >= fewest &&
    words.every((word) => word.length <= LONGEST_WORD) &&
    stacks.every((lines) => lines.length > 1)
  );
}

/** Two cells side by side may be words and their clues, line by line. Any others are lists of their own. */
function splitRow(row: TableRow, above: TableRow | undefined): TableRow[] {
  const { line } = row;
  const names = above ? nonEmptyCells(above) : [];
  const [words = [], clues = [], third] = nonEmptyCells(row).map(linesIn);
  const areClues = above ? !names.every(isLabel) : clues.every((clue) => clue.includes(' '));
  if (areClues && !third && words.length === clues.length) {
    const pairs = words.map((word, at) => ({ line, cells: [word, clues[at] ?? ''] }));
    return above ? [{ line: above.line, cells: names }, ...pairs] : pairs;
  }
  return nonEmptyCells(row).flatMap((cell, at) => {
    const name = isLabel(cell) ? cell : names[at];
    const lines = [...(name ? [`# ${name.trim()}`] : []), ...(isLabel(cell) ? [] : linesIn(cell))];
    return lines.map((text) => ({ line, cells: text.split(/\t+/) }));
  });
}
