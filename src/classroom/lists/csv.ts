import Papa from 'papaparse';
import type { Entry } from '../../game/types.ts';
import { USUAL_TASK } from './wordList.ts';

// A spreadsheet runs a cell that starts like a formula. An apostrophe before the sign stops it.
// Text that already has one there gets a second, so that reading can take one off.
const SIGN = "(?='*[=+\\-@＝＋－＠])";

/** A spreadsheet that splits at semicolons or tabs sees cells start inside ours, and may drop their quotes and spaces. */
const START = '((?:^|[;\\t\\r\\n])[\\p{Zs}"]*)';
const START_BEFORE_4 = '(^|;)';

const FORMULA = new RegExp(START + SIGN, 'gu');
const GUARDED = new RegExp(`${START}'${SIGN}`, 'gu');
const FORMULA_BEFORE_4 = new RegExp(START_BEFORE_4 + SIGN, 'gu');
const GUARDED_BEFORE_4 = new RegExp(`${START_BEFORE_4}'${SIGN}`, 'gu');

/** The byte-order mark tells Excel that this is UTF-8. */
const MARK = '\ufeff';

const VERSION_1 = ['word', 'clue'];
const VERSION_2 = [...VERSION_1, 'literal', 'name', 'language', 'hushword 2'];
const VERSION_3 = [...VERSION_1, 'literal', 'name', 'language', 'rules', 'spoken', 'hushword 3'];
const VERSION_4 = [...VERSION_3.slice(0, -1), 'task', 'hushword 4'];

export interface About {
  readonly name?: string | null;
  readonly language?: string | null;
  readonly rules?: string;
  readonly isSpoken?: boolean;
  readonly task?: string;
}

/** CSV that reads back as the same list, and in which no cell runs as a formula. It has the oldest version that will do. */
export function makeCsv(entries: readonly Entry[], about?: About): string {
  const { name, language, rules = 'classic', isSpoken, task = USUAL_TASK } = about ?? {};
  const older = about || entries.some(({ literal }) => literal) ? VERSION_2 : VERSION_1;
  const withoutTask = isSpoken || rules !== 'classic' ? VERSION_3 : older;
  const texts = [name, language, rules, ...entries.flatMap(({ word, clue }) => [word, clue])];
  const needsNewest = task !== USUAL_TASK || texts.some((text) => text && needsWiderGuard(text));
  const columns = needsNewest ? VERSION_4 : withoutTask;
  // Version 4 may be chosen for its guard alone, so it holds only the settings that were given.
  const settings = needsNewest ? { rules: about?.rules, task: about?.task } : { rules };
  const first = { name, language, ...settings, spoken: isSpoken ? 'yes' : '' };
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
  return [VERSION_2, VERSION_3, VERSION_4].find((columns) =>
    columns.every((name, index) => header[index] === name),
  );
}

/** Any table as CSV in which no cell runs as a formula. */
export function safeCsv(rows: readonly (readonly string[])[]): string {
  return MARK + guardedRows(rows);
}

/** `columns` are those that `exportColumns` gave for the cell's table. */
export function withoutFormulaGuard(cell: string, columns?: readonly string[]): string {
  return cell.replace(columns === VERSION_4 ? GUARDED : GUARDED_BEFORE_4, '$1');
}

function needsWiderGuard(text: string): boolean {
  return text.replace(FORMULA, "$1'") !== text.replace(FORMULA_BEFORE_4, "$1'");
}

function guardedRows(rows: readonly (readonly string[])[]): string {
  const guarded = rows.map((row) => row.map((cell) => cell.replace(FORMULA, "$1'")));
  return `${Papa.unparse(guarded, { quotes: true })}\r\n`;
}
