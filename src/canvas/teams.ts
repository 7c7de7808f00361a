// Each team's colour and shape, for the canvas and the scoreboard alike. Nobody has to tell teams by colour alone.
import type { Point } from './wobble.ts';

/** The style sheet holds the values. */
export const TEAM_COLOURS = ['team-1', 'team-2', 'team-3', 'team-4', 'team-5', 'team-6'] as const;
export type TeamColour = (typeof TEAM_COLOURS)[number];

/** A closed outline that starts at the top. Its corners take the given distances from the middle in turn. */
function outline(corners: number, reaches: readonly number[], drop: number = 0, turn: number = 0): Point[] {
  return Array.from({ length: corners + 1 }, (_, corner) => {
    const [angle, reach] = [((corner + turn) * 2 * Math.PI) / corners, reaches[corner % reaches.length] ?? 1];
    return [Math.sin(angle) * reach, drop - Math.cos(angle) * reach];
  });
}

const HEART = Array.from({ length: 33 }, (_, step): Point => {
  const angle = (step * Math.PI) / 16;
  const up = 13 * Math.cos(angle) - 5 * Math.cos(2 * angle) - 2 * Math.cos(3 * angle) - Math.cos(4 * angle);
  return [Math.sin(angle) ** 3 * 0.95, -up / 16 - 0.12];
});

export const STAR = outline(10, [1.04, 0.48], 0.08);

/** Circle, triangle, square, star, heart and diamond, each within -1 to 1. */
const SHAPES = [
  outline(28, [0.88]),
  outline(3, [1.12], 0.24),
  outline(4, [1.1], 0, 0.5),
  STAR,
  HEART,
  outline(4, [1, 0.78]),
];

export function badgeOf(team: number): { colour: TeamColour; shape: readonly Point[] } {
  return { colour: TEAM_COLOURS[team] ?? 'team-1', shape: SHAPES[team] ?? STAR };
}

/** A team's shape as a CSS `clip-path`. */
export function clipPathOf(team: number): string {
  return `polygon(${badgeOf(team)
    .shape.map((point) => point.map((along) => `${(50 + along * 50).toFixed(1)}%`).join(' '))
    .join()})`;
}
