// The phrase game's table: earlier guesses above, the draft below, each position in its own column.
import type { View } from '../../game/view.ts';
import type { Notes } from '../picture.ts';
import type { Box, Size } from './box.ts';
import { phraseRegions } from './phraseRegions.ts';
import { TILE_SHAPE } from './tiles.ts';

export interface Grid {
  readonly cell: Size;
  readonly perLine: number;
  /** The width of the column of counts, which follows the cells. */
  readonly countWidth: number;
  /** The window through which the earlier guesses are seen. */
  readonly history: Box;
  /** One height for each earlier guess. Together they may be taller than the window. */
  readonly heights: readonly number[];
  readonly draft: Box;
  /** How many cells the draft has room for. */
  readonly capacity: number;
}

export function phraseGrid(size: Size, view: View, notes: Notes, draftLength: number): Grid {
  const length = view.slots.length;
  const { board, unit } = phraseRegions(size, length, notes);
  const countWidth = unit * 3.4;
  const room = board.width - countWidth;

  // One line if its cells stay legible. Otherwise wrap, and shrink until the draft takes under half the board.
  let width = Math.min(Math.max(room / length, unit * 1.05), board.height / TILE_SHAPE / 4.4);
  const fitting = (): number => Math.min(length, Math.max(1, Math.floor(room / width + 1e-6)));
  while (Math.ceil(length / fitting()) * width * TILE_SHAPE > board.height * 0.45) width *= 0.95;

  const perLine = fitting();
  const cell = { width, height: width * TILE_SHAPE };
  const linesFor = (cells: number): number => Math.max(1, Math.ceil(cells / perLine));
  const gap = linesFor(length) > 1 ? cell.height * 0.4 : 0;
  const heights = view.history.map(({ letters }) => linesFor(letters.length) * cell.height + gap);

  // A draft that runs over gets one more line; its count tells the rest.
  const draftLines = Math.min(linesFor(Math.max(length, draftLength)), linesFor(length) + 1);
  const draftHeight = draftLines * cell.height;
  const allGuesses = heights.reduce((sum, height) => sum + height, 0);
  const historyHeight = Math.min(allGuesses, board.height - draftHeight);
  const tableWidth = perLine * width + countWidth;
  const x = board.x + (board.width - tableWidth) / 2;
  const y = board.y + (board.height - historyHeight - draftHeight) / 2;
  return {
    cell,
    perLine,
    countWidth,
    history: { x, y, width: tableWidth, height: historyHeight },
    heights,
    draft: { x, y: y + historyHeight, width: tableWidth, height: draftHeight },
    capacity: draftLines * perLine,
  };
}

/** The cell of a position, in the guess whose first line starts at `top`. */
export function cellAt({ cell, perLine, draft }: Grid, view: View, top: number, position: number): Box {
  const column = view.direction === 'rtl' ? perLine - 1 - (position % perLine) : position % perLine;
  return { ...cell, x: draft.x + column * cell.width, y: top + Math.floor(position / perLine) * cell.height };
}
