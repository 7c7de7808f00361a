// Draws the end of a match: a podium for teams, or praise and stars for one player.
import { drawConfetti, drawPlayer, drawStar, drawVerdict } from '../../canvas/celebration.ts';
import { arch, easeOut, mix, progress, type Drawing, type Frame } from '../../canvas/frame.ts';
import { centre, columns, inset, mirrorIfRtl, rows, type Box, type Size } from '../../canvas/layout/box.ts';
import { REST, sheet } from '../../canvas/layout/regions.ts';
import type { Pen } from '../../canvas/pen.ts';
import { drawFigure, POSES } from '../../canvas/scenes/figure.ts';
import type { Point } from '../../canvas/wobble.ts';
import { message } from '../../messages/message.ts';
import { say } from '../../platform/say.ts';
import { teamBadge } from './badges.ts';
import type { Finale, Placing } from './screen.ts';

/** When the winner is known, in milliseconds. */
const FANFARE = 1100;

/** In the figure's own units: from its neck to its soles, and the room it needs with its prize and a hop. */
const FIGURE = { legs: 39, height: 106, width: 58 };

/** With more teams than fit on a small sheet, only the winners stand, and styles.css shows the list of scores. */
const ON_SMALL_SHEET = { teams: 3, width: 896 };

export function finaleDrawing(finale: Finale): Drawing {
  const draw = finale.placings.length === 0 ? drawWellDone : drawPodium;
  return { end: (pen, frame) => draw(pen, frame, finale) };
}

/** The steps rise, last place first, and the winner lifts the team's shape. */
function drawPodium(pen: Pen, { sinceStage }: Frame, { verdict, placings }: Finale): void {
  const { unit } = sheet(pen.size, 0);
  const whole = inset({ ...pen.size, x: 0, y: 0 }, unit * 0.5);
  const { headline, podium, names } = rows(whole, { headline: unit * 3.2, podium: REST, names: unit * 2.5 });
  const winners = placings.filter(({ place }) => place === 1);
  const hasRoom = placings.length <= ON_SMALL_SHEET.teams || pen.size.width > ON_SMALL_SHEET.width;
  const standing = podiumOrder(hasRoom ? placings : winners);
  if (pen.size.isMirrored) standing.reverse();
  const width = Math.min(podium.width / standing.length, unit * 9);
  standing.forEach((placing, index) => {
    const x = centre(podium).x + (index - standing.length / 2) * width;
    const { place, name, team } = placing;
    drawStep(pen, placing, { ...podium, x, width }, sinceStage);
    const label = inset({ ...names, x, width }, unit * 0.15);
    pen.write(name, label, {
      size: unit * 1.3,
      bold: place === 1,
      isOwn: true,
      colour: teamBadge(team).colour,
    });
  });

  const shown = progress(sinceStage, 400, FANFARE);
  const [winner, joint] = winners;
  const colour = winner && !joint ? teamBadge(winner.team).colour : 'ink';
  drawVerdict(pen, say(verdict), headline, { size: unit * 2.5, colour, opacity: shown }, shown);
}

function drawStep(pen: Pen, { team, place, points }: Placing, box: Box, elapsed: number): void {
  const { p } = pen;
  const { colour } = teamBadge(team);
  const rise = easeOut(progress(elapsed, 500, (6 - place) * 110));
  const full = box.height * 0.42;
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

function drawBadge(pen: Pen, team: number, [x, y]: Point, radius: number): void {
  const { p } = pen;
  const { colour, shape } = teamBadge(team);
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

/** More stars than this would be too small to see. */
const MOST_STARS = 60;

/** The end for one player or a practice: praise, and a star for each word that was right. */
function drawWellDone(pen: Pen, frame: Frame, { verdict, guessed, isEarly }: Finale): void {
  const { sinceStage } = frame;
  const laidOut = soloRegions(pen.size);
  const { unit, scene, praise, count } = mirrorIfRtl(pen.size, laidOut);
  const share = guessed.filter(Boolean).length / guessed.length;
  if (share > 0) drawConfetti(pen, sinceStage, scene);
  drawPlayer(pen, frame, scene, share > 0);
  const grade = share === 1 ? 'all' : share >= 0.5 ? 'most' : 'some';
  const words = message(`canvas.end.${isEarly ? 'stopped' : grade}`);
  pen.write(say(words), praise, { size: unit * 3, bold: true, colour: 'hit' });
  pen.write(say(verdict), count, { size: unit * 1.5 });

  if (guessed.length > MOST_STARS) return;
  cellsIn(laidOut.stars, guessed.length, unit * 3).forEach((place, word) => {
    const { cell } = mirrorIfRtl(pen.size, { cell: place });
    const lit = guessed[word] ? progress(sinceStage, 300, 300 + (word / guessed.length) * 1200) : 0;
    drawStar(pen, cell, lit, 0.42);
  });
}

function soloRegions(size: Size): { unit: number } & Record<'scene' | 'praise' | 'count' | 'stars', Box> {
  const { unit, side } = sheet(size, 0);
  const whole = inset({ ...size, x: 0, y: 0 }, unit * 0.6);
  const { scene, words } = side
    ? columns(whole, { scene: { share: 0.65 }, words: REST })
    : rows(whole, { scene: REST, words: REST });
  return {
    unit,
    scene,
    ...rows(words, {
      top: { share: side ? 0.5 : 0 },
      praise: REST,
      count: { share: 0.6 },
      stars: { share: 1.6 },
    }),
  };
}

/** Square cells in centred rows, as large as the box allows. */
export function cellsIn(box: Box, count: number, largest: number): Box[] {
  const sideFor = (lines: number): number =>
    Math.min(largest, box.height / lines, box.width / Math.ceil(count / lines));
  let lines = 1;
  for (let more = 2; more <= count; more++) if (sideFor(more) > sideFor(lines)) lines = more;
  const [side, across] = [sideFor(lines), Math.ceil(count / lines)];
  return Array.from({ length: count }, (_, cell) => {
    const line = Math.floor(cell / across);
    const inLine = Math.min(across, count - line * across);
    const x = box.x + box.width / 2 + ((cell % across) - inLine / 2) * side;
    return { x, y: box.y + line * side, width: side, height: side };
  });
}
