// No gallows: a balloon for each life, and a pond to land in.
import type { Pen } from '../pen.ts';
import type { Colour } from '../picture.ts';
import { arch, easeOut, mix, progress, type Frame } from '../timeline.ts';
import { curve, oval, type Point } from '../wobble.ts';
import { drawFigure, POSES, worryOf } from './figure.ts';
import { drawGround, drawLeap } from './props.ts';

const WATER = 91;
const SCALE = 0.62;
const FIGURE_X = 39;

export function drawBalloons(pen: Pen, frame: Frame): void {
  const { p } = pen;
  const { view, before, sinceMove, sinceStage } = frame;
  if (view.outcome === 'lost') return drawSplash(pen, sinceStage);
  const remaining = view.remaining ?? 0;
  if (view.outcome === 'won') {
    const away = progress(sinceStage, 1400);
    drawBunch(pen, frame, [52, 46 - away * 8], 'hit', 1 - away);
    drawGround(pen, 1);
    return drawLeap(pen, frame, FIGURE_X, 52);
  }

  const worry = worryOf(view);
  const sunk = before.stage === 1 ? mix(worryOf(before), worry, easeOut(progress(sinceMove, 700))) : worry;
  const neck = 54 + sunk * 11;
  const hand: Point = [FIGURE_X + 21 * SCALE, neck - 17 * SCALE];
  drawWater(pen, progress(sinceStage, 500));
  drawBunch(pen, frame, hand, remaining === 1 ? 'miss' : worry > 0.5 ? 'gold' : 'hit');
  p.push();
  p.translate(FIGURE_X, neck);
  p.scale(SCALE);
  drawFigure(pen, POSES.float, worry);
  p.pop();

  const burst = progress(sinceMove, 450);
  if (remaining < (before.remaining ?? 0) && before.stage === 1 && burst < 1) {
    drawPop(pen, placeOf(remaining, hand), burst);
  }
}

/** Balloons fill the bunch from the middle outwards, so the outermost pops first. */
function placeOf(balloon: number, [x, y]: Point): Point {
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
  const places = Array.from({ length: view.remaining ?? 0 }, (_, balloon) =>
    placeOf(balloon, hand),
  ).reverse();
  for (const [x, y] of places) {
    pen.line(curve(hand, [mix(hand[0], x, 0.8), y + 16], [x, y + 7]), {
      weight: 0.45,
      colour: 'soft',
      opacity,
    });
  }
  places.forEach(([x, y], order) => {
    const scale = view.stage === 1 ? easeOut(progress(sinceStage, 350, order * 45)) : 1;
    if (scale === 0) return;
    p.push();
    p.translate(x, y);
    p.scale(scale);
    pen.line(
      [
        [0, 7],
        [-1.2, 8.8],
        [1.2, 8.8],
        [0, 7],
      ],
      { weight: 0.7, fill: colour, opacity },
    );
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
    pen.line([at(2 + burst * 7), at(6 + burst * 3.5)], { weight: 1, colour: 'miss' });
  }
}

function drawWater(pen: Pen, drawn: number): void {
  const wave = (from: number, to: number, y: number): Point[] =>
    Array.from({ length: to - from }, (_, step) => [from + step, y + Math.abs(Math.sin(step * 0.3)) * 2.2]);
  pen.line(wave(3, 98, WATER), { weight: 1.2, drawn });
  pen.line(wave(16, 38, WATER + 5), { weight: 0.8, colour: 'soft', drawn });
  pen.line(wave(58, 80, WATER + 5), { weight: 0.8, colour: 'soft', drawn });
}

function drawSplash(pen: Pen, elapsed: number): void {
  const { p } = pen;
  const neck = mix(50, WATER - 15, progress(elapsed, 350) ** 2) + arch(progress(elapsed, 600, 350)) * 6;
  p.push();
  p.clip(() => p.rect(0, 0, 100, WATER + 1));
  p.translate(50, neck);
  p.scale(1.1);
  drawFigure(pen, POSES.shrug, 'dizzy');
  p.pop();
  drawWater(pen, 1);
  for (const side of [-1, 1]) {
    for (const [reach, height] of [
      [41, 22],
      [44, 9],
    ] as const) {
      const spray = curve(
        [50 + side * 27, WATER - 3],
        [50 + side * 33, WATER - height - 5],
        [50 + side * reach, WATER - height],
      );
      pen.line(spray, { weight: 1, colour: 'soft', drawn: progress(elapsed, 300, 300) });
    }
  }
}
