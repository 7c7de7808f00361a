// The types that the reader's steps share: rows, skipped lines and uncertain guesses.
import { message, type Message, type PlainId } from '../../../messages/message.ts';
import type { Choices } from './choices.ts';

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

/** The `line` given to a skipped sheet, which has no line number. */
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

/** Another reading that is about as likely. */
export interface Alternative {
  /** A button's text. */
  readonly label: Message;
  /** To be merged into the choices made so far. */
  readonly chosen: Partial<Choices>;
}

/** A guess that may well be wrong. */
export interface Doubt {
  readonly warning: Message;
  readonly alternatives?: readonly Alternative[];
}

export function makeDoubt(warning: PlainId, label: PlainId, chosen: Partial<Choices>): Doubt {
  return { warning: message(warning), alternatives: [{ label: message(label), chosen }] };
}
