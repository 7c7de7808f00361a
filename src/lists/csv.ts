import Papa from 'papaparse';
import type { Entry } from '../game/game.ts';

// A spreadsheet runs a cell that starts like a formula, and some start a new cell at any semicolon.
// An apostrophe stops it. Text that already has one there gets a second, so that reading can take one off.
const FORMULA_START = /(^|;)(?='*[=+\-@＝＋－＠])/g;
const GUARDED_START = /(^|;)'(?='*[=+\-@＝＋－＠])/g;

/** CSV that reads back as the same entries, and in which no cell runs as a formula. */
export function makeCsv(entries: readonly Entry[]): string {
  const rows = entries.map(({ word, clue = '' }) =>
    [word, clue].map((cell) => cell.replace(FORMULA_START, "$1'")),
  );
  // The byte-order mark tells Excel that this is UTF-8.
  return `\ufeffword,clue\r\n${Papa.unparse(rows, { quotes: true })}\r\n`;
}

export function withoutFormulaGuard(cell: string): string {
  return cell.replace(GUARDED_START, '$1');
}
