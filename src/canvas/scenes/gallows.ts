// The gallows scene. Each miss inks in more of the figure, and the last one hoists it up by the ankle.
import { easeOut, mix, progress, swing, type Frame } from '../frame.ts';
import type { Pen } from '../pen.ts';
import { curve, oval, type Point } from '../wobble.ts';
import { drawFigure, inkedStrokes, measureWorry, POSES } from './figure.ts';
import { drawGround, drawLeap, GROUND, STANDING_HEIGHT } from './props.ts';

const HOOK: Point = [47, 6];
const SNARE: Point = [62, GROUND - 5];
const FIGURE_X = 67;
const ROPE = { weight: 1, colour: 'soft' } as const;

const TIMBERS: readonly (readonly Point[])[] = [
  [
    [9, GROUND],
    [10, 3],
    [54, 3.4],
    [54, 8],
    [14.6, 8],
    [14.6, GROUND],
  ],
  [
    [14.6, 25],
    [31, 8],
  ],
  [
    [14.6, 19],
    [25.4, 8],
  ],
  [
    [3.5, GROUND],
    [9, 84],
  ],
  [
    [20.5, GROUND],
    [14.6, 84],
  ],
];

export function drawGallows(pen: Pen, frame: Frame): void {
  const { p } = pen;
  const { view, before, sinceStage, sinceMove } = frame;
  const arriving = (duration: number, delay: number): number =>
    view.stage === 1 ? progress(sinceStage, duration, delay) : 1;
  drawGround(pen, arriving(300, 0));
  TIMBERS.forEach((timber, seed) =>
    pen.line(timber, { weight: 1.5, seed, drawn: seed ? arriving(150, 450) : arriving(500, 0) }),
  );

  const inked = mix(inkedStrokes(before), inkedStrokes(view), progress(sinceMove, 550));
  if (view.outcome === 'lost') return drawDangling(pen, sinceStage, inked);
  if (view.outcome === 'won') {
    pen.line([...curve(HOOK, [40, 16], [34, 26]), [31, 29], [34, 26], [35, 30]], ROPE);
    return drawLeap(pen, frame, FIGURE_X - 5, FIGURE_X + 3);
  }
  const worry = measureWorry(view);
  pen.line([...curve(HOOK, [26, 66], [40, 88]), ...curve([40, 88], [45, 94], [SNARE[0] - 3.4, SNARE[1]])], {
    ...ROPE,
    drawn: arriving(400, 450),
  });
  p.push();
  p.translate(FIGURE_X, STANDING_HEIGHT);
  drawFigure(
    pen,
    worry > 0.55 ? POSES.fret : POSES.stand,
    worry,
    before.stage === 1 ? inked : inkedStrokes(view),
  );
  p.pop();
  pen.line(oval(SNARE, 3.4, 1.3), { ...ROPE, drawn: arriving(100, 800) });
}

function drawDangling(pen: Pen, elapsed: number, inked: number): void {
  const { p } = pen;
  const hoist = easeOut(progress(elapsed, 600, 250));
  const ankle: Point = [mix(SNARE[0], HOOK[0] + 2, hoist), mix(SNARE[1], 20, hoist)];
  const sway = swing(progress(elapsed, 1500, 650), 2) * 0.22;
  pen.line([HOOK, ankle], ROPE);
  p.push();
  p.translate(...ankle);
  p.rotate(hoist * Math.PI + sway);
  p.translate(1.5, -34);
  drawFigure(pen, POSES.dangle, 'dizzy', inked);
  pen.line(oval([-1.5, 34], 3.4, 1.3), ROPE);
  p.pop();
}
