import Papa from 'papaparse';
import type { Entry } from '../game/game.ts';

// A spreadsheet runs a cell that starts like a formula, and some start a new cell at any semicolon.
// An apostrophe stops it. Text that already has one there gets a second, so that reading can take one off.
const FORMULA_START = /(^|;)(?='*[=+\-@＝＋－＠])/g;
const GUARDED_START = /(^|;)'(?='*[=+\-@＝＋－＠])/g;

/** The byte-order mark tells Excel that this is UTF-8. */
const MARK = '\ufeff';

const VERSION_1 = ['word', 'clue'];
const VERSION_2 = [...VERSION_1, 'literal', 'name', 'language', 'hushword 2'];
const VERSION_3 = [...VERSION_1, 'literal', 'name', 'language', 'rules', 'spoken', 'hushword 3'];

export interface About {
  readonly name?: string | null;
  readonly language?: string | null;
  readonly rules?: string;
  readonly isSpoken?: boolean;
}

/** CSV that reads back as the same list, and in which no cell runs as a formula. It has the oldest version that will do. */
export function makeCsv(entries: readonly Entry[], about?: About): string {
  const { name, language, rules = 'classic', isSpoken } = about ?? {};
  const older = about || entries.some(({ literal }) => literal) ? VERSION_2 : VERSION_1;
  const columns = isSpoken || rules !== 'classic' ? VERSION_3 : older;
  const first = { name, language, rules, spoken: isSpoken ? 'yes' : '' };
  const rows = entries.map(({ word, clue, literal }, index) => {
    const cells: Record<string, string | null | undefined> = {
      word,
      clue,
      literal: literal ? 'yes' : '',
      ...(index === 0 && first),
    };
    return columns.map((column) => cells[column] ?? '');
  });
  return `${MARK}${columns.join()}\r\n${guardedRows(rows)}`;
}

/** The columns of the marked version that has this header, if any has. */
export function exportColumns(header: readonly string[] = []): readonly string[] | undefined {
  return [VERSION_2, VERSION_3].find((columns) => columns.every((name, index) => header[index] === name));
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
