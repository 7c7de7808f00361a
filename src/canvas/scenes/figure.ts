// The stick figure of every scene: its poses, its body and its face.
import type { View } from '../../game/view.ts';
import { mix } from '../frame.ts';
import type { Pen } from '../pen.ts';
import { curve, oval, type Point } from '../wobble.ts';

/** Where a limb bends and where it ends. The neck is the origin, and the soles are near y = 38. */
type Limb = readonly [bend: Point, end: Point];

export interface Pose {
  readonly arms: readonly [left: Limb, right: Limb];
  readonly legs: readonly [left: Limb, right: Limb];
}

const mirror = ([[bendX, bendY], [endX, endY]]: Limb): Limb => [
  [-bendX, bendY],
  [-endX, endY],
];
const both = (left: Limb): [Limb, Limb] => [left, mirror(left)];

const STANDING = both([
  [-5, 28],
  [-5, 36],
]);
const SHRUGGING = both([
  [-15, 15],
  [-22, 4],
]);
const ON_HIP: Limb = [
  [-21, 11],
  [-9.5, 16],
];
const HOLDING_ON: Limb = [
  [22, 2],
  [21, -17],
];

export const POSES = {
  stand: {
    arms: both([
      [-14, 8],
      [-16, 18],
    ]),
    legs: STANDING,
  },
  fret: {
    arms: both([
      [-22, 12],
      [-15, -3],
    ]),
    legs: both([
      [-1, 29],
      [-6, 36],
    ]),
  },
  cheer: {
    arms: both([
      [-19, 2],
      [-23, -13],
    ]),
    legs: both([
      [-12, 26],
      [-12, 35],
    ]),
  },
  shrug: { arms: SHRUGGING, legs: STANDING },
  sit: {
    arms: SHRUGGING,
    legs: both([
      [-11, 19],
      [-16, 24],
    ]),
  },
  hush: {
    arms: [
      ON_HIP,
      [
        [20, 17],
        [2.4, 0],
      ],
    ],
    legs: STANDING,
  },
  ponder: {
    arms: [
      ON_HIP,
      [
        [19, 17],
        [6, 0.5],
      ],
    ],
    legs: STANDING,
  },
  dangle: {
    arms: both([
      [-20, 0],
      [-19, -17],
    ]),
    legs: [
      [
        [-3, 28],
        [-1, 37],
      ],
      [
        [19, 24],
        [14, 33],
      ],
    ],
  },
  float: {
    arms: [
      [
        [-15, 9],
        [-19, 3],
      ],
      HOLDING_ON,
    ],
    legs: [
      [
        [-8, 28],
        [-6, 35],
      ],
      [
        [7, 27],
        [4, 36],
      ],
    ],
  },
} as const satisfies Record<string, Pose>;

/** Twelve strokes, so that each of up to twelve lives adds one, and each of six adds a whole part. */
export const STROKES = 12;

const WEIGHT = 1.7;

/** The pattern on the shirt. */
const ZIGZAG = [-7, -4, -1.4, 1.4, 4, 7].map((x, corner): Point => [x, corner % 2 ? 13.8 : 10.6]);

/** How many strokes are inked. All of them exactly when the round is lost. */
export function inkedStrokes({ limit, remaining, outcome }: View): number {
  if (outcome === 'lost') return STROKES;
  if (limit === null || remaining === null) return 0;
  return Math.min(STROKES - 1, Math.floor((STROKES * (limit - remaining)) / limit));
}

/** From 0 with every life left to 1 on the last. */
export function measureWorry({ limit, remaining }: View): number {
  return limit === null || remaining === null ? 0 : Math.min(1, (limit - remaining) / (limit - 1));
}

/** The figure, sketched in pencil and inked as far as `inked` strokes. A fraction is a stroke under way. */
export function drawFigure(pen: Pen, pose: Pose, mood: Mood, inked: number = STROKES): void {
  const { p } = pen;
  const stroke = (order: number, path: readonly Point[], solid: boolean): void => {
    const [drawn, fill] = [Math.min(1, inked - order), solid ? ('paper' as const) : undefined];
    if (drawn < 1 && solid) pen.line(path, { colour: 'paper', weight: WEIGHT * 0.55, fill });
    if (drawn < 1) {
      pen.line(path, { colour: 'pencil', dashed: true, weight: WEIGHT * 0.55, seed: order + 20 });
    }
    pen.line(path, { weight: WEIGHT, seed: order, drawn, fill });
  };

  pose.legs.forEach(([knee, foot], index) => {
    const side = index * 2 - 1;
    stroke(8 + index * 2, curve([side * 4, 20], knee, foot), false);
    stroke(9 + index * 2, oval([foot[0] + side * 2.2, foot[1] + 0.4], 4.2, 2.1), true);
  });
  stroke(2, [...curve([-3.5, 0], [-8, 7], [-8.5, 20]), ...curve([8.5, 20], [8, 7], [3.5, 0])], true);
  stroke(3, ZIGZAG, false);
  stroke(0, oval([0, -13], 14, 13.4), true);
  stroke(
    1,
    [
      ...curve([-4, -26], [-9, -34], [-1, -27]),
      ...curve([-1, -27], [0, -38], [2, -27]),
      ...curve([2, -27], [11, -33], [5, -25.6]),
    ],
    false,
  );
  p.push();
  p.translate(0, -13);
  drawFace(pen, mood);
  p.pop();
  pose.arms.forEach(([elbow, hand], index) => {
    stroke(4 + index * 2, curve([(index * 2 - 1) * 6, 5], elbow, hand), false);
    stroke(5 + index * 2, oval(hand, 2.4), true);
  });
  if (mood === 'hush') pen.rule([1.8, -2], [0.6, -9], { weight: WEIGHT * 1.15, drawn: inked - 7 });
}

/** A number is worry, from 0 (cheerful) to 1 (the last life). */
export type Mood = number | 'joy' | 'dizzy' | 'hush' | 'ponder';

const FINE = { weight: 1.1 };
const SIDES = [-1, 1] as const;

/** Draws the face around the origin, for a head of radius 14. */
function drawFace(pen: Pen, mood: Mood): void {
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
