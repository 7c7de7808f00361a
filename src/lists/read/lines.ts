// From a table's rows to entries, once its columns have their roles.
import type { Entry } from '../../game/game.ts';
import { isLongerThan, MAX_CHARACTERS, tidy } from '../../game/text.ts';
import { message, Problem, type Message } from '../../messages/message.ts';
import { withoutFormulaGuard } from '../csv.ts';
import { EVERY_CELL } from './choices.ts';
import type { Roles } from './columns.ts';
import { isSeries } from './header.ts';
import { nameOfHeading } from './headings.ts';
import { MAX_ENTRIES, TOO_MANY } from './limits.ts';
import type { BodyRow } from './outline.ts';
import { filledCells, skip, type Row, type Skipped as SkippedRow } from './row.ts';
import type { Table } from './table.ts';

export interface Line {
  readonly line: number;
  readonly entry: Entry;
  /** Its unit or week, from a column that repeats or from the heading above it. */
  readonly group: string | null;
}

export interface Skipped extends SkippedRow {
  /** What the line would give if it were brought back. */
  readonly entry: Entry | null;
}

export function linesOf(table: Table, roles: Roles): { lines: Line[]; skipped: Skipped[] } {
  const { word: wordAt, clue: clueAt, group: groupAt } = roles;
  const joint = table.separator.length === 1 ? table.separator : ' ';
  const clueEnd = spillsOver(table, roles) ? undefined : (clueAt ?? 0) + 1;
  const entryOf = (row: Row, cell = ''): Entry => {
    const clueCells = clueAt === null ? [] : row.cells.slice(clueAt, clueEnd);
    const clue = cleaned(clueCells.filter((text) => text.trim() !== '').join(joint));
    return {
      word: cleaned(cell),
      ...(clue && { clue }),
      ...(exported(table, row, 'literal') && { literal: true }),
    };
  };

  const lines: Line[] = [];
  const skipped = [...table.passed].map(([row, reason]): Skipped => {
    const entry =
      filledCells(row).length > 1
        ? entryOf(row, row.cells[Math.max(0, wordAt)])
        : { word: nameOfHeading(row) };
    return {
      ...skip(row, reason),
      entry: entry.word && reason.id !== 'list.skipped.ruledLine' ? entry : null,
    };
  });
  let group: string | null = null;
  for (const row of wordAt === EVERY_CELL ? byColumn(table) : table.body) {
    group = groupAt === null ? row.group || null : cleaned(row.cells[groupAt] ?? '') || group;
    for (const cell of wordAt === EVERY_CELL ? filledCells(row) : [row.cells[wordAt]]) {
      const entry = entryOf(row, cell);
      const reason = reasonToSkip(entry);
      if (reason) skipped.push({ ...skip(row, reason), entry: entry.word ? entry : null });
      else lines.push({ line: row.line, entry, group });
      if (lines.length > MAX_ENTRIES || skipped.length > MAX_ENTRIES * 3) throw new Problem(TOO_MANY);
    }
  }
  // One heading over everything is a title.
  const isGrouped = lines.some((line) => line.group !== lines[0]?.group);
  return { lines: isGrouped ? lines : lines.map((line) => ({ ...line, group: null })), skipped };
}

export function exported(table: Table, row: Row, column: string): string {
  return table.exported ? cleaned(row.cells[table.exported.indexOf(column)] ?? '') : '';
}

/** Under `Week 1, Week 2`, each column is a group. */
function byColumn({ header, body }: Table): readonly BodyRow[] {
  if (!header || !isSeries(header)) return body;
  return body
    .flatMap((row) => row.cells.flatMap((cell, index) => (cell.trim() ? [{ row, cell, index }] : [])))
    .sort((first, second) => first.index - second.index)
    .map(({ row, cell, index }) => ({ ...row, cells: [cell], group: tidy(header.cells[index] ?? '') }));
}

/** A clue in the last column keeps any separators that were typed inside it. Nobody types a tab there. */
export function spillsOver({ header, body, separator }: Table, { word, clue }: Roles): boolean {
  // Programs write every cell of every row; only typing makes rows of different lengths.
  const isLast = ({ cells }: Row): boolean => cells.length - 1 === clue;
  return separator !== '\t' && clue !== null && clue > word && (header ? [header] : body).some(isLast);
}

function cleaned(cell: string): string {
  const unquoted = cell.replace(/^ +"([^"]*)" *$/, '$1');
  return withoutFormulaGuard(tidy(unquoted));
}

function reasonToSkip({ word, clue = '' }: Entry): Message | null {
  if (word === '') return message('list.skipped.noWord');
  if ((word + clue).includes('\ufffd')) return message('list.skipped.unreadable');
  return isLongerThan(word, MAX_CHARACTERS) ? message('refusal.tooLong', { limit: MAX_CHARACTERS }) : null;
}
