import type { Message } from '../../messages/message.ts';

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

/** The `line` of another sheet, which is on no line. */
export const OTHER_SHEET = 0;

export interface Skipped {
  /** From 1, or `OTHER_SHEET`. */
  readonly line: number;
  /** The line as it was written, or the sheet's name. */
  readonly text: string;
  readonly reason: Message;
}

/** The sheet of a workbook that holds the list. */
export interface Sheet {
  readonly rows: readonly Row[];
  readonly otherSheets: readonly Skipped[];
  /** The sheets that can be chosen. */
  readonly names?: readonly string[];
  /** The one that was read. */
  readonly name?: string;
  /** Present when there was a choice to make. */
  readonly warnings?: readonly Message[];
}

const LONGEST_QUOTE = 200;

export function skip({ line, text }: Pick<Row, 'line' | 'text'>, reason: Message): Skipped {
  return { line, text: shortened(text), reason };
}

export function shortened(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell.trim() !== '');
}
