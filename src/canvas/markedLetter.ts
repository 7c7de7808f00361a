import type { Mark } from '../solver/notebook.ts';
import type { Box } from './layout/box.ts';
import { LINE_SHAPE } from './layout/grid.ts';
import type { Pen } from './pen.ts';
import type { Colour } from './picture.ts';
import { oval } from './wobble.ts';

/** A letter of the notebook: ringed if it is proven, and struck through if it is ruled out. */
export function drawMarkedLetter(pen: Pen, letter: string, cell: Box, mark: Mark, colour: Colour): void {
  const room = Math.min(cell.width, cell.height / LINE_SHAPE) * (mark === 'proven' ? 0.8 : 0.95);
  // The sign for a space lies on the baseline, where a stroke would miss it.
  const y = letter === ' ' ? cell.y - room * 0.35 : cell.y;
  const tile = { ...cell, x: cell.x + (cell.width - room) / 2, y, width: room };
  pen.glyph(letter === ' ' ? '␣' : letter, tile, colour);
  if (mark === null) return;
  const { width, height } = cell;
  const weight = Math.max(1.2, room * 0.06);
  // The stroke is level and crosses the whole cell: a short slanted one would turn O into Ø.
  const stroke = [
    [cell.x + width * 0.04, cell.y + height * 0.53],
    [cell.x + width * 0.96, cell.y + height * 0.49],
  ] as const;
  const ring = oval(
    [cell.x + width / 2, cell.y + height / 2],
    width * 0.48 - weight / 2,
    height * 0.48 - weight / 2,
  );
  pen.line(mark === 'proven' ? ring : stroke, { colour: mark === 'proven' ? 'hit' : 'miss', weight });
}
