// The player's guesses above the computer's, turn by turn.
import type { Comparison } from '../play/comparison.ts';
import { columns, rows, type Box } from './layout/box.ts';
import { facing } from './layout/mirror.ts';
import { REST } from './layout/regions.ts';
import type { Pen } from './pen.ts';
import { progress, type Frame } from './timeline.ts';

/** In units. */
const WIDTH = { label: 6.2, call: 1.9 };

export function drawComparison(pen: Pen, frame: Frame, comparison: Comparison, box: Box, unit: number): void {
  const most = Math.max(...comparison.rows.map(({ calls }) => calls.length));
  const step = Math.min(WIDTH.call * unit, (box.width - WIDTH.label * unit) / most);
  const { table } = rows(box, { gap: unit * 0.6, table: REST });
  const height = table.height / comparison.rows.length;

  comparison.rows.forEach(({ who, how, calls }, row) => {
    const line = { ...table, y: table.y + row * height, height };
    // The box is already on its side of the page, so its cells are turned about its own middle.
    const { label, letters } = facing(
      { ...pen.size, width: 2 * box.x + box.width },
      columns(line, { start: REST, label: WIDTH.label * unit, letters: step * most, end: REST }),
    );
    const { name, count } = rows(label, { name: REST, count: REST });
    pen.write(frame.say(who), name, { size: unit * 0.9, bold: true });
    pen.write(frame.say(how), count, { size: unit * 0.75, colour: 'soft' });

    calls.forEach(({ letters: called, isHit }, turn) => {
      const cell = { ...letters, x: letters.x + turn * step, width: step };
      const opacity = progress(frame.sinceStage, 200, 300 + turn * 70);
      drawCall(pen, called, isHit, cell, opacity);
    });
  });
}

/** A hit stands on a dash, as on the board, so that colour is not the only sign. */
function drawCall(pen: Pen, called: string, isHit: boolean, cell: Box, opacity: number): void {
  const colour = isHit ? 'hit' : 'miss';
  const width = cell.width * 0.8;
  const tile = { ...cell, x: cell.x + cell.width * 0.1, width };
  // A try at the whole word shows by its first letter.
  pen.glyph(called.length > 1 ? `${called.charAt(0)}…` : called, tile, colour, opacity);
  if (!isHit) return;
  const y = cell.y + cell.height / 2 + width * 0.55;
  const dash = [
    [tile.x, y],
    [tile.x + width, y],
  ] as const;
  pen.line(dash, { weight: Math.max(1.5, width * 0.08), colour, opacity, seed: cell.x });
}
