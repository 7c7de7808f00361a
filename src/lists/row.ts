/** One record of a list. Blank lines make no row. */
export interface Row {
  /** Where it starts, counted from 1. */
  readonly line: number;
  /** As it was written, for reports. */
  readonly text: string;
  readonly cells: readonly string[];
  /** Quotes mean "exactly this": no bullet, heading or title is looked for in such a row. */
  readonly isQuoted: boolean;
}

export interface Skipped {
  /** 0 for something that is on no line, such as another sheet. */
  readonly line: number;
  readonly text: string;
  readonly reason: string;
}

const LONGEST_QUOTE = 200;

export function skip({ line, text }: Pick<Row, 'line' | 'text'>, reason: string): Skipped {
  return { line, text: text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text, reason };
}

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell.trim() !== '');
}
