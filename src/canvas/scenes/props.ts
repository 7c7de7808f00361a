// What the scenes share. Each is drawn on a square of 100 by 100.
import { arch, mix, progress, type Frame } from '../frame.ts';
import { centre, type Box } from '../layout/box.ts';
import type { Pen } from '../pen.ts';
import { curve, STAR, type Point } from '../wobble.ts';
import { drawFigure, POSES } from './figure.ts';

export const GROUND = 95;

/** Where the figure's neck is when it stands on the ground. */
export const STANDING_HEIGHT = GROUND - 39;

/** Makes the largest square that a box holds 100 by 100, until the next `p.pop()`. */
export function enterSquare({ p }: Pen, box: Box): void {
  const side = Math.min(box.width, box.height);
  p.translate(centre(box).x - side / 2, centre(box).y - side / 2);
  p.scale(side / 100);
}

export function drawGround(pen: Pen, drawn: number): void {
  pen.line(curve([3, GROUND + 0.5], [50, GROUND - 1], [97, GROUND + 0.5]), { weight: 1.6, drawn });
  for (const x of [27, 92]) {
    const tuft = [
      [x - 2.6, GROUND - 3.4],
      [x - 0.6, GROUND],
      [x, GROUND - 4.6],
      [x + 0.8, GROUND],
      [x + 3, GROUND - 3],
    ] as const;
    pen.line(tuft, { weight: 0.8, colour: 'soft', drawn: drawn * 2 - 1, seed: x });
  }
}

/** The winner leaps from one place to another and bounces twice. */
export function drawLeap(pen: Pen, { sinceStage }: Frame, fromX: number, toX: number): void {
  const { p } = pen;
  const leap = progress(sinceStage, 650);
  const height =
    arch(leap) * 19 + arch(progress(sinceStage, 450, 650)) * 12 + arch(progress(sinceStage, 350, 1100)) * 6;
  p.push();
  p.translate(mix(fromX, toX, leap), STANDING_HEIGHT + 1 - height);
  p.rotate(arch(leap) * 0.25);
  drawFigure(pen, POSES.cheer, 'joy');
  p.pop();
  [-23, 19, -4].forEach((across, index) => {
    const y = 24 - index * 6;
    const size = 3.4 * progress(sinceStage, 250, 600 + index * 200);
    const star = STAR.map(([right, down]): Point => [toX + across + right * size, y + down * size]);
    if (size > 0) pen.line(star, { weight: 0.8, colour: 'warn', fill: 'gold' });
  });
}
