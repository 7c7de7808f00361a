// The phrase game's table: earlier guesses above, the draft below, each position in its own column.
import type { View } from '../../game/view.ts';
import type { Direction } from '../../messages/direction.ts';
import { mirrorIfRtl, type Box, type Page, type Size } from './box.ts';
import { phraseRegions, type Notes } from './regions.ts';

export interface Grid {
  readonly direction: Direction;
  readonly cell: Size;
  readonly perLine: number;
  /** The width of the column of counts, which stands right of the cells unless the page is mirrored. */
  readonly countWidth: number;
  readonly isMirrored: boolean;
  /** Every earlier guess gets the same room, so the window always holds whole ones. */
  readonly rowHeight: number;
  readonly rowCapacity: number;
  readonly rowsInView: number;
  /** The window through which the earlier guesses are seen. */
  readonly history: Box;
  readonly draft: Box;
  /** How many cells the draft has room for. */
  readonly capacity: number;
}

/** A line's height over the width of a letter in it. */
export const LINE_SHAPE = 1.25;

/** Lines start large and shrink as guesses come, to show this many, but stay tall enough to tap (in pixels). */
const WANTED_ROWS = 10;
const LOWEST_LINE = 24;

export function phraseGrid(size: Page, view: View, notes: Notes, draftLength: number): Grid {
  const length = view.slots.length;
  const { board, unit } = mirrorIfRtl(size, phraseRegions(size, length, notes, view.history.length));
  const countWidth = unit * 3.4;
  const room = board.width - countWidth;
  const wanted = Math.min(view.history.length, WANTED_ROWS);
  // The board holds a draft that runs over by a line, and one earlier guess if there is any.
  const fewestRows = wanted === 0 ? 2 : 3;
  const tallest = Math.min(
    Math.max(board.height / (wanted + 1.3), LOWEST_LINE),
    board.height / (fewestRows + 0.3),
    unit * 3.2,
  );

  // One line if its cells stay legible. Otherwise wrap, and shrink until the draft takes no more than its share.
  let width = Math.min(Math.max(room / length, Math.min(unit * 0.85, tallest / LINE_SHAPE)), tallest * 1.1);
  const fitting = (): number => Math.min(length, Math.max(1, Math.floor(room / width + 1e-6)));
  const lineHeight = (): number => Math.min(tallest, Math.max(width * LINE_SHAPE, unit * 1.4), width * 1.7);
  while (Math.ceil(length / fitting()) * lineHeight() > board.height / fewestRows) width *= 0.95;

  const [perLine, height] = [fitting(), lineHeight()];
  const lines = Math.ceil(length / perLine);
  // A browser lays out in 64ths of a pixel, and the pane's rows must not drift from these.
  const rowHeight = Math.floor((lines + (lines > 1 ? 0.4 : 0)) * height * 64) / 64;
  // A draft that runs over gets one more line; its count tells the rest.
  const draftLines = draftLength > lines * perLine ? lines + 1 : lines;
  const [gap, draftHeight] = [height * 0.25, draftLines * height];
  const rowsInView = Math.min(
    view.history.length,
    Math.floor((board.height - gap - draftHeight) / rowHeight),
  );
  const historyHeight = rowsInView * rowHeight;
  const tableWidth = perLine * width + countWidth;
  const x = board.x + (board.width - tableWidth) / 2;
  const y = board.y + (board.height - historyHeight - gap - draftHeight) / 2;
  return {
    direction: view.direction,
    cell: { width, height },
    perLine,
    countWidth,
    isMirrored: size.isMirrored ?? false,
    rowHeight,
    rowCapacity: lines * perLine,
    rowsInView,
    history: { x, y, width: tableWidth, height: historyHeight },
    draft: { x, y: y + historyHeight + gap, width: tableWidth, height: draftHeight },
    capacity: draftLines * perLine,
  };
}

/** The first guess in view: scrolling moves by whole rows. */
export function firstRowAt({ rowHeight, rowsInView }: Grid, scroll: number, guesses: number): number {
  return Math.max(0, Math.min(Math.round(scroll / rowHeight), guesses - rowsInView));
}

/** A cell for each letter of a row. Right to left, a number's digits swap cells, so that 2026 isn't 6202. */
export function placeCells(
  { cell, perLine, direction, countWidth, isMirrored }: Grid,
  row: Pick<Box, 'x' | 'y'>,
  letters: readonly (string | null)[],
): Box[] {
  const left = row.x + (isMirrored ? countWidth : 0);
  return letters.map((_, position) => {
    const line = Math.floor(position / perLine);
    const isDigit = (at: number): boolean =>
      Math.floor(at / perLine) === line && /^\p{N}/u.test(letters[at] ?? '');
    let [first, last] = [position, position];
    if (direction === 'rtl' && isDigit(position)) {
      while (isDigit(first - 1)) first--;
      while (isDigit(last + 1)) last++;
    }
    const along = (first + last - position) % perLine;
    const column = direction === 'rtl' ? perLine - 1 - along : along;
    return { ...cell, x: left + column * cell.width, y: row.y + line * cell.height };
  });
}
