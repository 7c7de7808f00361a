// A workbook's sheets, whatever its format, and which of them holds the list.
import { Problem } from '../../../messages/message.ts';

export interface Cell {
  /** From 0. */
  readonly column: number;
  readonly text: string;
  /** Whether its column is. */
  readonly isHidden: boolean;
  /** A formula that failed, such as `#N/A`. */
  readonly isError: boolean;
}

/** Only what is filled, so that a far-off cell costs nothing. */
export interface Line {
  /** From 1. */
  readonly line: number;
  readonly cells: readonly Cell[];
  readonly isHidden: boolean;
}

export interface Tab {
  readonly name: string;
  readonly isHidden: boolean;
  /** Of its XML, in bytes. */
  readonly size: number;
  /** Throws a `Problem` if the sheet is too large. */
  readonly read: () => readonly Line[];
}

/** A sheet with fewer rows may be only a cover note. */
const FEWEST_ROWS = 3;

/** Longer text is a sentence rather than a word to guess. */
export const LONGEST_WORD = 40;

/** A larger sheet is not opened just to see whether it is empty. */
const SMALL_BYTES = 200_000;

const isSentence = ({ text }: Cell): boolean => text.length > LONGEST_WORD;

const opened = new WeakMap<Tab, readonly Line[] | Problem>();

/** Reads a sheet only once. One that is too large is a problem only if it is the one that is wanted. */
export function open(tab: Tab): readonly Line[] | Problem {
  let lines = opened.get(tab);
  try {
    lines ??= tab.read();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    lines = error;
  }
  opened.set(tab, lines);
  return lines;
}

export function isFilled(tab: Tab): boolean {
  return tab.size > SMALL_BYTES || open(tab) instanceof Problem || linesOf(tab).length > 0;
}

export function likeliestTab(tabs: readonly Tab[]): Tab | undefined {
  const candidates = tabs.filter((tab, index) => index > 0 || !isContents(tab, tabs.slice(1)));
  return (
    candidates.find((tab) => holdsWords(tab) && linesOf(tab).length >= FEWEST_ROWS) ??
    // Better to say that the list is too large than to play its cover note.
    candidates.find((tab) => open(tab) instanceof Problem) ??
    candidates.find(holdsWords) ??
    candidates[0]
  );
}

function linesOf(tab: Tab): readonly Line[] {
  const lines = open(tab);
  return lines instanceof Problem ? [] : lines;
}

function holdsWords(tab: Tab): boolean {
  const lines = linesOf(tab);
  const isWord = (cell: Cell): boolean => !isSentence(cell) && !cell.isError && /\p{L}/u.test(cell.text);
  return lines.length > 0 && lines.filter(({ cells }) => cells.some(isWord)).length * 2 >= lines.length;
}

/** Like Numbers' "Export Summary", in any language: it names all the other sheets and says little else. */
function isContents(tab: Tab, others: readonly Tab[]): boolean {
  const lines = linesOf(tab);
  const cells = lines.flatMap((line) => line.cells);
  const texts = new Set(cells.map(({ text }) => text.trim()));
  const namesAll = others.length > 0 && others.every(({ name }) => texts.has(name.trim()));
  // A sheet and its table take a row each; the rest is room for a note, a header and empty sheets.
  const isShort = lines.length <= others.length * 2 + 8;
  return namesAll && isShort && (others.length > 1 || cells.some(isSentence));
}
