// A workbook's sheets, whatever its format, and which of them holds the list.

export interface Cell {
  /** From 0. */
  readonly column: number;
  readonly text: string;
}

/** Only what is filled, so that a far-off cell costs nothing. */
export interface Line {
  /** From 1. */
  readonly line: number;
  readonly cells: readonly Cell[];
}

export interface Tab {
  readonly name: string;
  readonly isHidden: boolean;
  readonly lines: readonly Line[];
}

/** A sheet with fewer rows may be only a cover note. */
const FEWEST_ROWS = 3;

/** Longer text is a sentence rather than a word to guess. */
const LONGEST_WORD = 40;

const isSentence = ({ text }: Cell): boolean => text.length > LONGEST_WORD;

export function likeliestTab(tabs: readonly Tab[]): Tab | undefined {
  const candidates = tabs.filter((tab, index) => index > 0 || !isContents(tab, tabs.slice(1)));
  const worded = candidates.filter(holdsWords);
  return worded.find(({ lines }) => lines.length >= FEWEST_ROWS) ?? worded[0] ?? candidates[0];
}

function holdsWords({ lines }: Tab): boolean {
  const isWord = (cell: Cell): boolean => !isSentence(cell) && /\p{L}/u.test(cell.text);
  return lines.filter(({ cells }) => cells.some(isWord)).length * 2 >= lines.length;
}

/** Like Numbers' "Export Summary", in any language: it names all the other sheets and says little else. */
function isContents({ lines }: Tab, others: readonly Tab[]): boolean {
  const cells = lines.flatMap((line) => line.cells);
  const texts = new Set(cells.map(({ text }) => text.trim()));
  const namesAll = others.length > 0 && others.every(({ name }) => texts.has(name.trim()));
  // A sheet and its table take a row each; the rest is room for a note, a header and empty sheets.
  const isShort = lines.length <= others.length * 2 + 8;
  return namesAll && isShort && (others.length > 1 || cells.some(isSentence));
}
