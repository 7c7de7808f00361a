// Each team's colour and shape, for the canvas and the scoreboard alike. Nobody has to tell teams by colour alone.
import type { Colour } from '../../canvas/pen.ts';
import { outline, STAR, type Point } from '../../canvas/wobble.ts';

const HEART = Array.from({ length: 33 }, (_, step): Point => {
  const angle = (step * Math.PI) / 16;
  const up = 13 * Math.cos(angle) - 5 * Math.cos(2 * angle) - 2 * Math.cos(3 * angle) - Math.cos(4 * angle);
  return [Math.sin(angle) ** 3 * 0.95, -up / 16 - 0.12];
});

/** Circle, triangle, square, star, heart and diamond, each within -1 to 1. */
const SHAPES = [
  outline(28, [0.88]),
  outline(3, [1.12], 0.24),
  outline(4, [1.1], 0, 0.5),
  STAR,
  HEART,
  outline(4, [1, 0.78]),
];

/** The colours' values are in styles.css. */
export function teamBadge(team: number): { colour: Colour; shape: readonly Point[] } {
  return { colour: `--team-${team + 1}`, shape: SHAPES[team] ?? STAR };
}

/** A team's shape as a CSS `clip-path`. */
export function badgeClipPath(team: number): string {
  return `polygon(${teamBadge(team)
    .shape.map((point) => point.map((along) => `${(50 + along * 50).toFixed(1)}%`).join(' '))
    .join()})`;
}
