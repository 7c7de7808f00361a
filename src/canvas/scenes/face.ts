import type { Pen } from '../pen.ts';
import { mix } from '../timeline.ts';
import { curve, oval, type Point } from '../wobble.ts';

/** A number is worry, from 0 (cheerful) to 1 (the last life). */
export type Mood = number | 'joy' | 'dizzy' | 'hush' | 'ponder';

const FINE = { weight: 1.1 };
const SIDES = [-1, 1] as const;

/** Draws around the origin, for a head of radius 14. */
export function drawFace(pen: Pen, mood: Mood): void {
  if (typeof mood === 'number') return drawWorry(pen, mood);
  switch (mood) {
    case 'joy':
      for (const side of SIDES) pen.line(curve([side * 7.6, -1], [side * 5, -6], [side * 2.6, -1]), FINE);
      return pen.line([...curve([-6, 3.4], [0, 15], [6, 3.4]), [-6, 3.4]], { ...FINE, fill: 'ink' });
    case 'dizzy':
      for (const side of SIDES) pen.line(spiral([side * 5.4, -2], side), { weight: 0.8 });
      return pen.line(squiggle(7, 1), FINE);
    case 'hush':
      drawEye(pen, -1, [0.9, 0.2]);
      pen.line(curve([2.6, -1.4], [5.2, -4.4], [8, -1.4]), FINE);
      pen.line(curve([-8, -7.4], [-5.4, -9.4], [-2.6, -7.8]), FINE);
      return pen.line(curve([-4, 6], [0, 8.6], [4.4, 5.4]), FINE);
    case 'ponder':
      for (const side of SIDES) drawEye(pen, side, [1.1, -1.1]);
      pen.line(curve([2.6, -8], [5.4, -10.4], [8.2, -8]), FINE);
      return pen.line(curve([-3, 7.2], [0, 7.2], [3.6, 5.8]), FINE);
  }
}

function drawWorry(pen: Pen, worry: number): void {
  for (const side of SIDES) {
    drawEye(pen, side, [mix(0.8, -0.3, worry), mix(0.3, -0.9, worry)], mix(1.6, 1.1, worry));
    const inner: Point = [side * 2.6, mix(-7.6, -9.8, worry)];
    pen.line(curve(inner, [side * 5.4, mix(-9.2, -7.6, worry)], [side * 8.2, mix(-7.2, -6.6, worry)]), FINE);
  }
  const corners = mix(4.6, 8, worry);
  if (worry > 0.8) pen.line(oval([0, 7.4], 2.6, 3), { ...FINE, fill: 'ink' });
  else pen.line(curve([-5.4, corners], [0, mix(11.5, 1.5, worry)], [5.4, corners]), FINE);
  if (worry > 0.55) {
    const drop = [...curve([18, -11], [13.6, -3.6], [18, -3.6]), ...curve([18, -3.6], [22, -3.6], [18, -11])];
    pen.line(drop, { weight: 0.9, colour: 'soft' });
  }
}

function drawEye(pen: Pen, side: number, [lookX, lookY]: Point, pupil: number = 1.5): void {
  const { p } = pen;
  pen.line(oval([side * 5.2, -2], 3.1, 3.5), { weight: 0.75 });
  p.push();
  p.noStroke();
  p.fill(pen.colour('ink'));
  p.circle(side * 5.2 + lookX, -2 + lookY, pupil * 2);
  p.pop();
}

function spiral([x, y]: Point, side: number): Point[] {
  return Array.from({ length: 26 }, (_, step) => [
    x + Math.cos(step * 0.5) * step * 0.145 * side,
    y + Math.sin(step * 0.5) * step * 0.145,
  ]);
}

function squiggle(y: number, height: number): Point[] {
  return Array.from({ length: 17 }, (_, step) => [step * 0.65 - 5.2, y + Math.sin(step * 0.95) * height]);
}
