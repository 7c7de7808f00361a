// Paths that look drawn by hand. The wobble is seeded, so that a line looks the same in every frame.
export type Point = readonly [x: number, y: number];

/** A repeatable number from 0 to 1. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 91.7 + 2.3) * 15731.743;
  return wave - Math.floor(wave);
}

/** Points along a smooth curve from `from` to `to` that is pulled towards `control`. */
export function curve(from: Point, control: Point, to: Point): Point[] {
  return Array.from({ length: 8 }, (_, step): Point => {
    const along = step / 7;
    return between(between(from, control, along), between(control, to, along), along);
  });
}

/** An oval whose end runs a little past its start, as a drawn one does. */
export function oval([x, y]: Point, width: number, height: number = width): Point[] {
  return Array.from({ length: 22 }, (_, step): Point => {
    const angle = (step / 20) * 2 * Math.PI - 2.2;
    const swell = 0.985 + step * 0.0016;
    return [x + Math.cos(angle) * width * swell, y + Math.sin(angle) * height * swell];
  });
}

/** The first `drawn` part of a path, cut into short steps that stray from it by up to `amount`. */
export function wobble(path: readonly Point[], amount: number, seed: number, drawn: number): Point[] {
  const [phase, pace] = [scatter(seed) * 7, 1 / (amount * 16)];
  const points: Point[] = [];
  let travelled = 0;
  path.forEach((to, index) => {
    const from = path[index - 1] ?? to;
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const steps = Math.max(1, Math.ceil(length * pace * 1.5));
    for (let step = 1; step <= steps; step++) {
      const [x, y] = between(from, to, step / steps);
      const wave = (travelled + (length * step) / steps) * pace + phase;
      points.push([x + Math.sin(wave * 0.9) * amount, y + Math.sin(wave * 1.2 + phase) * amount]);
    }
    travelled += length;
  });
  return points.slice(0, Math.ceil(points.length * drawn));
}

/** Cuts a line into dashes, each given by its two ends. */
export function dashes(points: readonly Point[], dash: number, gap: number): [Point, Point][] {
  const ends: Point[] = [];
  let next = 0;
  points.forEach((to, index) => {
    const from = points[index - 1] ?? to;
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    for (; next < length; next += ends.length % 2 ? dash : gap) ends.push(between(from, to, next / length));
    next -= length;
  });
  return ends.flatMap((from, index) => (index % 2 ? [] : [[from, ends[index + 1] ?? points.at(-1) ?? from]]));
}

function between(from: Point, to: Point, along: number): Point {
  return [from[0] + (to[0] - from[0]) * along, from[1] + (to[1] - from[1]) * along];
}

/** A closed outline that starts at the top. Its corners take the given distances from the middle in turn. */
export function outline(
  corners: number,
  reaches: readonly number[],
  drop: number = 0,
  turn: number = 0,
): Point[] {
  return Array.from({ length: corners + 1 }, (_, corner) => {
    const [angle, reach] = [((corner + turn) * 2 * Math.PI) / corners, reaches[corner % reaches.length] ?? 1];
    return [Math.sin(angle) * reach, drop - Math.cos(angle) * reach];
  });
}

export const STAR = outline(10, [1.04, 0.48], 0.08);
