import Papa from 'papaparse';
import type { Entry } from '../game/game.ts';

// A spreadsheet runs a cell that starts like a formula, and some start a new cell at any semicolon.
// An apostrophe stops it. Text that already has one there gets a second, so that reading can take one off.
const FORMULA_START = /(^|;)(?='*[=+\-@＝＋－＠])/g;
const GUARDED_START = /(^|;)'(?='*[=+\-@＝＋－＠])/g;

/** The byte-order mark tells Excel that this is UTF-8. */
const MARK = '\ufeff';

const VERSION_1_COLUMNS = ['word', 'clue'];
export const VERSION_2_COLUMNS = ['word', 'clue', 'literal', 'name', 'language', 'hushword 2'];

export interface About {
  readonly name?: string | null;
  readonly language?: string | null;
}

/** CSV that reads back as the same list, and in which no cell runs as a formula. */
export function makeCsv(entries: readonly Entry[], about?: About): string {
  const isFirstVersion = !about && !entries.some(({ literal }) => literal);
  const columns = isFirstVersion ? VERSION_1_COLUMNS : VERSION_2_COLUMNS;
  const rows = entries.map(({ word, clue = '', literal }, index) => {
    const { name, language } = (index === 0 && about) || {};
    return [word, clue, literal ? 'yes' : '', name ?? '', language ?? '', ''].slice(0, columns.length);
  });
  return `${MARK}${columns.join()}\r\n${guardedRows(rows)}`;
}

/** Any table as CSV in which no cell runs as a formula. */
export function safeCsv(rows: readonly (readonly string[])[]): string {
  return MARK + guardedRows(rows);
}

export function withoutFormulaGuard(cell: string): string {
  return cell.replace(GUARDED_START, '$1');
}

function guardedRows(rows: readonly (readonly string[])[]): string {
  const guarded = rows.map((row) => row.map((cell) => cell.replace(FORMULA_START, "$1'")));
  return `${Papa.unparse(guarded, { quotes: true })}\r\n`;
}
