// A word too long for its row goes on in the next. A turning arrow says so: a dash would pass for a hyphen or a blank.
import { directionOf, type Direction } from '../game/direction.ts';
import { centre, type Box } from './layout/box.ts';
import { LINE_HEIGHT } from './layout/paragraph.ts';
import { BREAK_WIDTH, type Tile } from './layout/tiles.ts';
import type { Lettering, Pen } from './pen.ts';

/** The arrow for a row that runs from the left, in a square of side 1. */
const ARROW = [
  [
    [0.3, 0.12],
    [0.62, 0.12],
    [0.8, 0.22],
    [0.86, 0.4],
    [0.8, 0.58],
    [0.62, 0.68],
    [0.22, 0.68],
  ],
  [
    [0.44, 0.46],
    [0.2, 0.68],
    [0.44, 0.9],
  ],
] as const;

export function markBreaks(pen: Pen, tiles: readonly Tile[]): void {
  for (const tile of tiles) if (tile.runsOn) drawArrow(pen, tile, tile.runsOn, tile.width * BREAK_WIDTH);
}

/** Writes words whole, shrinking them as far as `smallest`. Past that they break, with a mark. */
export function writeWords(pen: Pen, text: string, box: Box, lettering: Lettering, smallest: number): void {
  const longest = Math.max(...text.split(' ').map((word) => pen.measure(word, lettering.bold)));
  const whole = (box.width / longest) * 0.999;
  if (whole >= smallest) {
    pen.write(text, box, { ...lettering, isOwn: true, size: Math.min(lettering.size, whole) });
    return;
  }
  const inner = { ...box, x: box.x + smallest, width: box.width - 2 * smallest };
  const { lines, broken, size } = pen.write(text, inner, { ...lettering, isOwn: true, size: smallest });
  const { x, y } = centre(box);
  lines.forEach((line, row) => {
    if (!broken[row]) return;
    const [width, height] = [(pen.measure(line, lettering.bold) + 0.4) * size, LINE_HEIGHT * size];
    const written = { x: x - width / 2, y: y + (row - lines.length / 2) * height, width, height };
    drawArrow(pen, written, directionOf(line), size * 0.8);
  });
}

function drawArrow(pen: Pen, after: Box, direction: Direction, side: number): void {
  const isMirrored = direction === 'rtl';
  const x = isMirrored ? after.x - side : after.x + after.width;
  const y = centre(after).y - side * 0.35;
  for (const stroke of ARROW) {
    const path = stroke.map(
      ([across, down]) => [x + (isMirrored ? 1 - across : across) * side, y + down * side] as const,
    );
    pen.line(path, { colour: 'soft', weight: Math.max(1.2, side * 0.08) });
  }
}
