// The scene without gallows. Each life is a balloon, and the figure lands on a cushion when the last one pops.
import { arch, easeOut, mix, progress, type Frame } from '../frame.ts';
import type { Colour, Pen } from '../pen.ts';
import { curve, oval, type Point } from '../wobble.ts';
import { drawFigure, measureWorry, POSES } from './figure.ts';
import { drawGround, drawLeap } from './props.ts';

const SCALE = 0.62;
const FIGURE_X = 39;

export function drawBalloons(pen: Pen, frame: Frame): void {
  const { p } = pen;
  const { view, before, sinceMove, sinceStage } = frame;
  if (view.outcome === 'lost') return drawLanding(pen, sinceStage);
  const remaining = view.remaining ?? 0;
  if (view.outcome === 'won') {
    const away = progress(sinceStage, 1400);
    drawBunch(pen, frame, [52, 46 - away * 8], 'hit', 1 - away);
    drawGround(pen, 1);
    return drawLeap(pen, frame, FIGURE_X, 52);
  }

  const worry = measureWorry(view);
  const sunk =
    before.stage === 1 ? mix(measureWorry(before), worry, easeOut(progress(sinceMove, 700))) : worry;
  const neck = 54 + sunk * 7;
  const hand: Point = [FIGURE_X + 21 * SCALE, neck - 17 * SCALE];
  drawCushion(pen, progress(sinceStage, 500));
  drawBunch(pen, frame, hand, remaining === 1 ? 'miss' : worry > 0.5 ? 'gold' : 'hit');
  p.push();
  p.translate(FIGURE_X, neck);
  p.scale(SCALE);
  drawFigure(pen, POSES.float, worry);
  p.pop();

  const burst = progress(sinceMove, 450);
  if (remaining < (before.remaining ?? 0) && before.stage === 1 && burst < 1) {
    drawPop(pen, placeBalloon(remaining, hand), burst);
  }
}

/** Balloons fill the bunch from the middle outwards, so the outermost pops first. */
function placeBalloon(balloon: number, [x, y]: Point): Point {
  const places: readonly Point[] = [
    [2, -25],
    [15, -22],
    [-11, -28],
    [10, -34],
    [-23, -27],
    [26, -29],
    [-3, -35],
    [27, -15],
    [-18, -35],
    [21, -36],
    [-33, -32],
    [36, -22],
  ];
  const [across, up] = places[balloon] ?? [0, 0];
  return [x + across, y + up];
}

function drawBunch(
  pen: Pen,
  { view, sinceStage }: Frame,
  hand: Point,
  colour: Colour,
  opacity: number = 1,
): void {
  const { p } = pen;
  const count = view.remaining ?? 0;
  const places = Array.from({ length: count }, (_, balloon) => placeBalloon(balloon, hand)).reverse();
  const string = { weight: 0.45, colour: 'soft', opacity } as const;
  for (const [x, y] of places) pen.line(curve(hand, [mix(hand[0], x, 0.8), y + 16], [x, y + 7]), string);
  places.forEach(([x, y], order) => {
    const scale = view.stage === 1 ? easeOut(progress(sinceStage, 350, order * 45)) : 1;
    if (scale === 0) return;
    p.push();
    p.translate(x, y);
    p.scale(scale);
    pen.line(oval([0, 8], 1.1, 0.8), { weight: 0.7, fill: colour, opacity });
    pen.line(oval([0, 0], 6, 7.2), { weight: 1, fill: 'paper', seed: order, opacity });
    pen.line(oval([0.2, 0.2], 5, 6.2), { weight: 0.6, colour, fill: colour, opacity: opacity * 0.8 });
    pen.line(curve([-3.4, -0.6], [-3.2, -3.8], [-0.8, -4.4]), { weight: 1, colour: 'paper', opacity });
    p.pop();
  });
}

function drawPop(pen: Pen, [x, y]: Point, burst: number): void {
  for (let ray = 0; ray < 8; ray++) {
    const at = (reach: number): Point => [
      x + Math.cos(ray * 0.785) * reach,
      y + Math.sin(ray * 0.785) * reach,
    ];
    pen.rule(at(2 + burst * 7), at(6 + burst * 3.5), { weight: 1, colour: 'miss' });
  }
}

function drawCushion(pen: Pen, drawn: number): void {
  drawGround(pen, drawn);
  const cushion = [
    ...curve([14, 85], [45, 80], [76, 85]),
    ...curve([76, 85], [71, 89], [77, 93]),
    ...curve([77, 93], [45, 97], [13, 93]),
    ...curve([13, 93], [19, 89], [14, 85]),
  ];
  pen.line(cushion, { weight: 1.3, fill: 'gold', drawn });
}

/** The figure drops on to the cushion, bounces once, and sits there unhurt. */
function drawLanding(pen: Pen, elapsed: number): void {
  const { p } = pen;
  drawCushion(pen, 1);
  p.push();
  p.translate(45, mix(46, 59, progress(elapsed, 300) ** 2) - arch(progress(elapsed, 500, 300)) * 9);
  p.scale(1.2);
  drawFigure(pen, POSES.sit, 0.4);
  p.pop();
}
