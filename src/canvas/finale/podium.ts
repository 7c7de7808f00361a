// The end of a match between teams. The steps rise, last place first, and the winner lifts the team's shape.
import type { Finale, Placing } from '../../play/finale.ts';
import { centre, columns, type Box } from '../layout/box.ts';
import { teamRegions } from '../layout/finaleRegions.ts';
import { facing } from '../layout/mirror.ts';
import { REST } from '../layout/regions.ts';
import type { Pen } from '../pen.ts';
import { drawFigure, POSES } from '../scenes/figure.ts';
import { badgeOf } from '../teams.ts';
import { arch, easeOut, mix, progress, type Frame } from '../timeline.ts';
import type { Point } from '../wobble.ts';

/** When the winner is known, in milliseconds. */
export const FANFARE = 1100;

/** In the figure's own units: from its neck to its soles, and the room it needs with its prize and a hop. */
const FIGURE = { legs: 39, height: 106, width: 58 };

export function drawPodium(pen: Pen, { sinceStage, say }: Frame, { verdict, placings }: Finale): void {
  const { p } = pen;
  const { unit, headline, table, ...laidOut } = teamRegions(pen.size, placings.length);
  const { podium } = facing(pen.size, laidOut);
  const winners = placings.filter(({ place }) => place === 1);
  const standing = podiumOrder(table ? winners : placings);
  if (pen.size.isMirrored) standing.reverse();
  const width = Math.min(podium.width / standing.length, unit * 9);
  const nameHeight = table ? 0 : unit * 2.5;
  const height = podium.height - nameHeight;
  standing.forEach((placing, index) => {
    const x = centre(podium).x + (index - standing.length / 2) * width;
    const { place, name, team } = placing;
    drawStep(pen, placing, { x, y: podium.y, width, height }, sinceStage, table ? 0.24 : 0.42);
    const label = {
      x: x + unit * 0.2,
      y: podium.y + height + unit * 0.15,
      width: width - unit * 0.4,
      height: nameHeight,
    };
    if (!table) {
      pen.write(name, label, {
        size: unit * 1.3,
        bold: place === 1,
        isOwn: true,
        colour: badgeOf(team).colour,
      });
    }
  });
  if (table) drawTable(pen, placings, table, unit);

  const shown = progress(sinceStage, 400, FANFARE);
  const [winner, joint] = winners;
  const colour = winner && !joint ? badgeOf(winner.team).colour : 'ink';
  p.push();
  p.translate(centre(headline).x, centre(headline).y);
  p.rotate(-0.015);
  p.scale(1 + arch(shown) * 0.2);
  const box = { ...headline, x: -headline.width / 2, y: -headline.height / 2 };
  pen.write(say(verdict), box, { size: unit * 2.5, bold: true, colour, opacity: shown });
  p.pop();
}

/** `tallest` is the winner's step, as a share of the box. */
function drawStep(
  pen: Pen,
  { team, place, points }: Placing,
  box: Box,
  elapsed: number,
  tallest: number,
): void {
  const { p } = pen;
  const { colour } = badgeOf(team);
  const rise = easeOut(progress(elapsed, 500, (6 - place) * 110));
  const full = box.height * tallest;
  const height = full * mix(0.36, 1, 0.62 ** (place - 1)) * mix(0.4, 1, rise);
  const [left, right, floor] = [box.x + box.width * 0.04, box.x + box.width * 0.96, box.y + box.height];
  const [top, middle] = [floor - height, centre(box).x];
  const scale = Math.min(box.width / FIGURE.width, (box.height - full) / FIGURE.height);
  const block: Point[] = [
    [left, floor],
    [left, top],
    [right, top],
    [right, floor],
    [left, floor],
  ];
  const weight = Math.max(2, scale * 1.8);
  pen.line(block, { colour, fill: colour, weight, seed: team, opacity: 0.16 });
  pen.line(block, { colour, weight, seed: team });

  const size = Math.min(height * 0.7, box.width * 0.36);
  const onward = pen.size.isMirrored ? -size : size;
  drawBadge(pen, team, [middle - onward * 0.62, top + height / 2], size * 0.42);
  const score = { x: middle + onward * 0.575 - size * 0.625, y: top, width: size * 1.25, height };
  pen.write(String(points), score, { size, bold: true });

  const isCheering = place === 1 && elapsed >= FANFARE;
  const hop = isCheering
    ? [0, 1, 2, 3].reduce(
        (sum, nth) => sum + arch(progress(elapsed, 480, FANFARE + nth * 480)) * (12 - nth * 3),
        0,
      )
    : 0;
  p.push();
  p.translate(middle, top - (FIGURE.legs + hop) * scale);
  p.scale(scale);
  if (isCheering) {
    drawFigure(pen, POSES.cheer, 'joy');
    drawPrize(pen, team, easeOut(progress(elapsed, 400, FANFARE)));
  } else if (elapsed < FANFARE) drawFigure(pen, POSES.fret, 0.6);
  else drawFigure(pen, POSES.stand, 0);
  p.pop();
}

/** The team's shape, shining over the winner's head. */
function drawPrize(pen: Pen, team: number, grown: number): void {
  drawBadge(pen, team, [0, -48], 11 * grown);
  for (const angle of [-1.7, -1.15, -0.6, 0.6, 1.15, 1.7]) {
    const at = (reach: number): Point => [Math.sin(angle) * reach, -48 - Math.cos(angle) * reach];
    pen.line([at(15), at(21)], { colour: 'gold', weight: 1.8, drawn: grown });
  }
}

function drawTable(pen: Pen, placings: readonly Placing[], box: Box, unit: number): void {
  const height = Math.min(box.height / placings.length, unit * 2);
  placings.forEach(({ team, name, points, place }, rank) => {
    const y = centre(box).y + (rank - placings.length / 2) * height;
    const cells = columns({ ...box, y, height }, { badge: unit * 1.8, name: REST, points: unit * 2 });
    const bold = place === 1;
    const size = Math.min(unit * 1.1, cells.name.width / pen.measure(name, bold)) * 0.98;
    // A box no wider than the name sets it beside its shape.
    const width = Math.min(cells.name.width, pen.measure(name, bold) * size + 2);
    const row = facing(pen.size, { ...cells, name: { ...cells.name, width } });
    drawBadge(pen, team, [centre(row.badge).x, y + height / 2], height * 0.36);
    pen.write(name, row.name, {
      size: Math.min(size, height / 1.25),
      bold,
      isOwn: true,
      colour: badgeOf(team).colour,
    });
    pen.write(String(points), row.points, { size: unit * 1.2, bold: true });
  });
}

function drawBadge(pen: Pen, team: number, [x, y]: Point, radius: number): void {
  const { p } = pen;
  const { colour, shape } = badgeOf(team);
  p.push();
  p.translate(x, y);
  p.scale(radius);
  pen.line(shape, { colour, fill: colour, weight: 0.08 });
  p.pop();
}

/** Left to right: the best in the middle, and the rest to either side in turn. */
export function podiumOrder(placings: readonly Placing[]): Placing[] {
  return [
    ...placings.filter((_, rank) => rank % 2 === 1).reverse(),
    ...placings.filter((_, rank) => rank % 2 === 0),
  ];
}
