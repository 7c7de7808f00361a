// People put a whole list in one cell, a word on each line, as often as they wrap one long text.
import { message, type Message } from '../../../messages/message.ts';
import { LONGEST_WORD } from './tab.ts';

export interface TableRow {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Unstacked {
  readonly rows: readonly TableRow[];
  readonly warnings: readonly Message[];
}

/** Gives each word of a cell that holds a list a row of its own. */
export function unstacked(rows: readonly TableRow[]): Unstacked {
  // Two lines in a long table are more often a word and a note on it.
  const fewest = rows.length > 2 ? 3 : 2;
  const stacked = new Set(rows.filter((row) => isStacked(row, fewest)));
  if (stacked.size * 3 < rows.length) stacked.clear();
  const isNames = (at: number): boolean => {
    const [row, below] = [rows[at], rows[at + 1]];
    return (
      !!row &&
      !!below &&
      !stacked.has(row) &&
      stacked.has(below) &&
      filled(row).length === filled(below).length
    );
  };
  const hasLines = rows.some((row) => stacked.has(row) || linesIn(filled(row)[0] ?? '').length > 1);
  return {
    rows: rows.flatMap((row, at) => {
      if (isNames(at)) return [];
      return stacked.has(row) ? spread(row, isNames(at - 1) ? rows[at - 1] : undefined) : [row];
    }),
    warnings: hasLines ? [message('list.warning.cellLines')] : [],
  };
}

const filled = ({ cells }: TableRow): string[] => cells.filter((cell) => cell.trim() !== '');

/** `Week 1`, in any language. */
const isLabel = (cell: string): boolean =>
  linesIn(cell).length === 1 && /\p{L}/u.test(cell) && /\p{N}/u.test(cell);

/** Tabs part words too, unless they follow a bullet or stand between each line's word and clue. */
function linesIn(cell: string): string[] {
  const text = cell.trim();
  const lines = text.includes('\n') ? text.split('\n') : text.replace(/^(\P{L}{1,5})\t/u, '$1 ').split('\t');
  return lines.map((line) => line.trim()).filter(Boolean);
}

function isStacked(row: TableRow, fewest: number): boolean {
  const stacks = filled(row)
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
function spread(row: TableRow, above: TableRow | undefined): TableRow[] {
  const { line } = row;
  const names = above ? filled(above) : [];
  const [words = [], clues = [], third] = filled(row).map(linesIn);
  const areClues = above ? !names.every(isLabel) : clues.every((clue) => clue.includes(' '));
  if (areClues && !third && words.length === clues.length) {
    const pairs = words.map((word, at) => ({ line, cells: [word, clues[at] ?? ''] }));
    return above ? [{ line: above.line, cells: names }, ...pairs] : pairs;
  }
  return filled(row).flatMap((cell, at) => {
    const name = isLabel(cell) ? cell : names[at];
    const lines = [...(name ? [`# ${name.trim()}`] : []), ...(isLabel(cell) ? [] : linesIn(cell))];
    return lines.map((text) => ({ line, cells: text.split(/\t+/) }));
  });
}
