// Which column holds the words, and which the clues.
import { kindOfColumn } from './header.ts';
import type { Row } from './row.ts';

export interface Column {
  /** From 0. */
  readonly index: number;
  /** Its name, or else its first cell. */
  readonly label: string;
}

const MOST_COLUMNS = 60;
const COUNTING = /^(?:(?:lesson|unit|week|chapter|lektion|leçon|lección) ?|[lu#])?\d[\d.,:/ -]*[a-z]?\)?$/i;

/** The columns that have anything in them. */
export function columnsOf(header: Row | null, body: readonly Row[], reserved: readonly number[]): Column[] {
  return Array.from({ length: MOST_COLUMNS }, (_, index) => index).flatMap((index) => {
    const first = body.find((row) => row.cells[index]?.trim())?.cells[index];
    const name = header?.cells[index]?.trim();
    // A named column of words stays the words, even with none in it.
    if (reserved.includes(index) || !(first || (name && kindOfColumn(name) === 'word'))) return [];
    return [{ index, label: (name || first || '').trim().slice(0, 30) }];
  });
}

export function guessWordColumn(
  columns: readonly Column[],
  header: Row | null,
  body: readonly Row[],
): number {
  const isCounting = ({ index }: Column): boolean => {
    const cells = body.map((row) => row.cells[index]?.trim() ?? '').filter(Boolean);
    return cells.filter((cell) => cell.length < 30 && COUNTING.test(cell)).length > cells.length * 0.6;
  };
  const named = columns.find((column) => kindIn(header, column) === 'word');
  const unclaimed = columns.find(
    (column) => !['clue', 'other'].includes(kindIn(header, column) ?? '') && !isCounting(column),
  );
  return (named ?? unclaimed ?? columns[0])?.index ?? 0;
}

export function guessClueColumn(columns: readonly Column[], header: Row | null, word: number): number | null {
  const others = columns.filter(({ index }) => index !== word);
  const named = others.find((column) => kindIn(header, column) === 'clue');
  return (
    (named ?? others.find((column) => column.index > word && kindIn(header, column) !== 'other'))?.index ??
    null
  );
}

function kindIn(header: Row | null, { index }: Column): ReturnType<typeof kindOfColumn> {
  return kindOfColumn(header?.cells[index] ?? '');
}
