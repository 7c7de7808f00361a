// From a sheet's cells to rows: what its owner sees, and a word about what was left out.
import { message, Problem, type Message } from '../../../messages/message.ts';
import { MAX_BYTES, MAX_COLUMNS, MAX_ROWS, TOO_LARGE, TOO_MANY } from '../limits.ts';
import type { Row } from '../row.ts';
import { unstacked } from './stacks.ts';
import type { Line } from './tab.ts';

/** Rows are filled out to the farthest column, however empty. */
const MAX_AREA = 5_000_000;

export function gridOf(all: readonly Line[]): { rows: Row[]; warnings: Message[] } {
  const lines = shownLines(all);
  if (lines.length > MAX_ROWS) throw new Problem(TOO_MANY);
  const shown = lines.flatMap(({ cells }) => cells);
  // Many cells can share one long text.
  if (shown.reduce((sum, { text }) => sum + text.length, 0) > MAX_BYTES) throw new Problem(TOO_LARGE);
  const places = placesOf(shown.map(({ column }) => column));
  const width = ([...places.values()].pop() ?? 0) + 1;
  if (width * lines.length > MAX_AREA) throw new Problem(message('list.file.farCells'));
  const { rows, warnings } = unstacked(
    lines.map(({ line, cells: filled }) => {
      const cells = Array<string>(width).fill('');
      for (const { column, text } of filled) cells[places.get(column) ?? 0] = text;
      return { line, cells };
    }),
  );
  if (rows.length > MAX_ROWS) throw new Problem(TOO_MANY);
  return {
    rows: rows.map(({ line, cells }) => ({ line, text: cells.join('\t').trim(), cells, isQuoted: false })),
    warnings: [...leftOut(all), ...warnings],
  };
}

/** A row that is left out is not counted, because a gap in the numbers would read as a blank line. */
function shownLines(lines: readonly Line[]): Line[] {
  let left = 0;
  return lines.flatMap((line) => {
    const cells = line.isHidden ? [] : line.cells.filter(({ isHidden, isError }) => !isHidden && !isError);
    if (cells.length === 0) left++;
    return cells.length > 0 ? [{ ...line, line: line.line - left, cells }] : [];
  });
}

/** Far columns close up behind the near ones, to where words and clues are looked for. */
function placesOf(columns: readonly number[]): Map<number, number> {
  let place = -1;
  const sorted = [...new Set(columns)].sort((first, second) => first - second);
  return new Map(sorted.map((column) => [column, (place = column < MAX_COLUMNS ? column : place + 1)]));
}

function leftOut(lines: readonly Line[]): Message[] {
  const visible = lines.filter(({ isHidden }) => !isHidden);
  const cells = visible.flatMap((line) => line.cells);
  const counts = [
    ['list.warning.hiddenRows', lines.length - visible.length],
    [
      'list.warning.hiddenColumns',
      new Set(cells.filter(({ isHidden }) => isHidden).map(({ column }) => column)).size,
    ],
    ['list.warning.errorCells', cells.filter(({ isHidden, isError }) => isError && !isHidden).length],
  ] as const;
  return counts.filter(([, count]) => count > 0).map(([id, count]) => message(id, { count }));
}
