import type { View } from '../../game/view.ts';
import type { Pen } from '../pen.ts';
import { curve, oval, type Point } from '../wobble.ts';
import { drawFace, type Mood } from './face.ts';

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
  shrug: {
    arms: both([
      [-15, 15],
      [-22, 4],
    ]),
    legs: STANDING,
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

/** How many strokes are inked. All of them exactly when the round is lost. */
export function inkedStrokes({ limit, remaining, outcome }: View): number {
  if (outcome === 'lost') return STROKES;
  if (limit === null || remaining === null) return 0;
  return Math.min(STROKES - 1, Math.floor((STROKES * (limit - remaining)) / limit));
}

/** From 0 with every life left to 1 on the last. */
export function worryOf({ limit, remaining }: View): number {
  return limit === null || remaining === null ? 0 : Math.min(1, (limit - remaining) / (limit - 1));
}

/** The figure, sketched in pencil and inked as far as `inked` strokes. A fraction is a stroke under way. */
export function drawFigure(pen: Pen, pose: Pose, mood: Mood, inked: number = STROKES): void {
  const { p } = pen;
  const stroke = (order: number, path: readonly Point[], solid: boolean): void => {
    const [drawn, fill] = [Math.min(1, inked - order), solid ? ('paper' as const) : undefined];
    if (drawn < 1) {
      pen.line(path, { colour: 'pencil', dashed: true, weight: WEIGHT * 0.55, seed: order + 20, fill });
    }
    pen.line(path, { weight: WEIGHT, seed: order, drawn, fill });
  };

  pose.legs.forEach(([knee, foot], index) => {
    const side = index * 2 - 1;
    stroke(8 + index * 2, curve([side * 4, 20], knee, foot), false);
    stroke(9 + index * 2, oval([foot[0] + side * 2.2, foot[1] + 0.4], 4.2, 2.1), true);
  });
  stroke(2, [...curve([-3.5, 0], [-8, 7], [-8.5, 20]), ...curve([8.5, 20], [8, 7], [3.5, 0])], true);
  stroke(
    3,
    [
      [-7, 11],
      [-4, 14],
      [-1.4, 10.4],
      [1.4, 14],
      [4, 10.4],
      [7, 13],
    ],
    false,
  );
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
  if (mood === 'hush') {
    pen.line(
      [
        [1.8, -2],
        [0.6, -9],
      ],
      { weight: WEIGHT * 1.15, drawn: inked - 7 },
    );
  }
}
