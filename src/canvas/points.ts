// Points fly from the letters that won them to a tag under the team's score, which stays until the next move.
import { centre, type Box, type Size } from './layout/box.ts';
import type { Tile } from './layout/tiles.ts';
import type { Pen } from './pen.ts';
import { badgeOf } from './teams.ts';
import { arch, justMissed, mix, progress, type Frame, type Gain } from './timeline.ts';

/** In milliseconds. The first point waits for its letter to turn over, and the last leaves `spread` later. */
const FLIGHT = { wait: 300, spread: 450, lasts: 750, bounce: 250 };

/** A tag's height, in units. */
const TAG = 1.7;

/** The canvas, with a strip kept free for the tags in a match. */
export function belowTags(size: Size, { scoreboard }: Frame): Size & { headroom: number } {
  return { ...size, headroom: scoreboard ? TAG - 0.5 : 0 };
}

export function drawPoints(pen: Pen, frame: Frame, tiles: readonly Tile[], message: Box, unit: number): void {
  for (const gain of frame.gains) {
    const height = unit * TAG;
    const x = pen.p.constrain(frame.scoreAt(gain.team), height * 1.2, pen.size.width - height * 1.2);
    const sources = sourcesOf(gain, frame, tiles, message);
    let [landed, bounce] = [0, 0];
    sources.forEach(({ from, points }, order) => {
      const leaves = FLIGHT.wait + (order / sources.length) * FLIGHT.spread;
      const flown = progress(frame.sinceMove, FLIGHT.lasts, leaves);
      if (flown >= 1) {
        landed += points;
        bounce = arch(progress(frame.sinceMove, FLIGHT.bounce, leaves + FLIGHT.lasts));
      } else if (flown > 0) {
        // It rises off the letter before it speeds away.
        const at = { x: mix(from.x, x, flown ** 2), y: mix(from.y, height / 2, flown) };
        drawTag(pen, { ...gain, points }, at, height * (1 + arch(flown) * 0.5));
      }
    });
    const grown = height * (1 + bounce * 0.25);
    if (landed > 0) drawTag(pen, { ...gain, points: landed }, { x, y: grown / 2 }, grown);
  }
}

type Place = ReturnType<typeof centre>;

/** A point from each letter that was found. The rest, for finishing or for a miss, come from the message. */
function sourcesOf(
  { points }: Gain,
  frame: Frame,
  tiles: readonly Tile[],
  message: Box,
): { from: Place; points: number }[] {
  const { view, before } = frame;
  const found = tiles.filter(
    ({ index }) => before.slots[index] === null && (view.found[index] || view.outcome === 'won'),
  );
  const scoring = justMissed(frame) || found.length > points ? [] : found;
  return [
    ...scoring.map((tile) => ({ from: { x: centre(tile).x, y: tile.y }, points: 1 })),
    { from: centre(message), points: points - scoring.length },
  ].filter((source) => source.points > 0);
}

function drawTag(pen: Pen, { team, points }: Gain, { x, y }: Place, height: number): void {
  const { p } = pen;
  const { colour, shape } = badgeOf(team);
  // Signs and digits alone, which read the same way round in every language.
  const label = `+${points}`;
  const size = height * 0.85;
  const width = pen.measure(label, true) * size + height * 1.15;
  p.push();
  p.translate(x - width / 2, y);
  p.noStroke();
  p.fill(pen.colour(colour));
  p.rect(0, -height / 2, width, height, height * 0.25);
  p.fill(pen.colour('paper'));
  p.beginShape();
  for (const [across, down] of shape) p.vertex((0.5 + across * 0.28) * height, down * 0.28 * height);
  p.endShape();
  const box = { x: height * 0.8, y: -height, width: width - height * 0.9, height: height * 2 };
  pen.write(label, box, { size, bold: true, colour: 'paper', isOwn: true });
  p.pop();
}
