// What a person can tell the reader. It stands alone, so that the dialogs can use it without loading the reader.

/** For `wordColumn`: there are no columns, as in `cat, dog, bird`. */
export const EVERY_CELL = -1;

/** The two separators that are not a plain string. */
export const NO_SEPARATOR = 'none';
export const TYPED = 'typed';

export interface Choices {
  /** Any text, or `none`, or `typed` for a dash, colon, equals sign or closing brackets. */
  readonly separator: string;
  /** Whether the list starts with a title or column names. */
  readonly hasTop: boolean;
  readonly wordColumn: number;
  readonly clueColumn: number | null;
  /** A `TextDecoder` label; null for what needs no decoding. */
  readonly encoding: string | null;
  /** A workbook's sheet, by name or from 0. */
  readonly sheet: string | number | null;
  /** Whether alternate lines are word and clue. */
  readonly pairLines: boolean;
  /** Whether to leave out sentences that have no clue. */
  readonly skipSentences?: boolean;
}
