// The tiles: blanks that draw themselves, letters that pop as they are typed and flip as they are found.
import type { Direction } from '../game/direction.ts';
import { markBreaks } from './breaks.ts';
import { centre, type Box } from './layout/box.ts';
import { placeTiles, type Tile } from './layout/tiles.ts';
import type { Pen, Stroke } from './pen.ts';
import type { Colour } from './picture.ts';
import { arch, progress, SETTLES, type Frame } from './timeline.ts';
import { writingOf } from './writing.ts';

/** Below this width, in pixels, no wobble shows, and a plain line will do. */
const SMALL_TILE = 48;

/** The secret's slots, in stage 1 or 2. Returns where they stand. */
export function drawBoard(pen: Pen, frame: Frame, box: Box, unit: number): Tile[] {
  const { view, before } = frame;
  const tiles = placeTiles(view, box, unit * 1.1, unit * 5.5);
  const wasHidden = (tile: Tile): boolean => before.stage === 1 && before.slots[tile.index] === null;
  const flipping = tiles.filter((tile) => wasHidden(tile) && view.slots[tile.index] !== null);
  markBreaks(pen, tiles);

  for (const tile of tiles) {
    const letter = view.slots[tile.index] ?? null;
    const colour = colourOf(frame, tile.index);
    const stagger = tile.index / view.slots.length;
    const drawn = view.stage === 1 ? progress(frame.sinceStage, 200, stagger * 500) : 1;
    // Punctuation was never hidden, so it gets no blank. A missed letter's blank is dotted.
    if (letter === null || /^[\p{L}\p{N}]/u.test(letter)) {
      drawBlank(pen, tile, view.direction, { seed: tile.index, colour, drawn, dashed: colour === 'miss' });
    }
    if (letter === null) continue;

    const order = flipping.indexOf(tile);
    const flip = order < 0 ? 1 : progress(frame.sinceMove, 380, (order / flipping.length) * 400);
    const hop = view.outcome === 'won' ? arch(progress(frame.sinceStage, 420, 650 + stagger * 600)) : 0;
    // Small letters have tails, which must clear the blank.
    const lift = view.stage === 2 ? 0.06 : 0;
    const raised = { ...tile, y: tile.y - (lift + hop * 0.2) * tile.height };
    drawFlipping(pen, letter, raised, colour, flip);
  }
  return tiles;
}

/** What is being typed. Each tile stands on a blank, so that a space shows too. */
export function drawDraft(pen: Pen, frame: Frame, box: Box, smallest: number, largest: number): void {
  const writing = writingOf(frame.draft, frame.view, frame.theme.isMirrored);
  const tiles = placeTiles(writing, box, smallest, largest);
  markBreaks(pen, tiles);
  for (const tile of tiles) {
    drawBlank(pen, tile, writing.direction, { seed: tile.index, colour: 'soft' });
    drawTyped(pen, frame, tile.index, tile);
  }
}

/** Faint blanks that invite the first letter. */
export function drawInvitation(pen: Pen, frame: Frame, box: Box, largest: number): void {
  const writing = writingOf(Array<null>(5).fill(null), frame.view, frame.theme.isMirrored);
  for (const tile of placeTiles(writing, box, 0, largest)) {
    const colour = tile.index === 0 ? 'ink' : 'pencil';
    const drawn = progress(frame.sinceStage, 200, tile.index * 110);
    drawBlank(pen, tile, writing.direction, { seed: tile.index, colour, drawn });
  }
}

function drawTyped(pen: Pen, frame: Frame, index: number, tile: Box, colour: Colour = 'ink'): void {
  const letter = frame.draft[index];
  if (letter === undefined) return;
  const pop = index < frame.firstTyped ? 0 : arch(progress(frame.sinceTyping, SETTLES.typing));
  const grown = tile.width * pop * 0.2;
  pen.glyph(letter, { ...tile, x: tile.x - grown / 2, width: tile.width + grown }, colour);
}

/** The line under a letter, drawn in the direction of the writing. */
export function drawBlank(pen: Pen, tile: Box, direction: Direction, stroke: Omit<Stroke, 'weight'>): void {
  const { p } = pen;
  const { colour = 'ink', drawn = 1, dashed } = stroke;
  const weight = Math.max(1.3, tile.width * 0.055);
  const reach = tile.width * (direction === 'rtl' ? -0.37 : 0.37);
  const [from, to, y] = [centre(tile).x - reach, centre(tile).x + reach, tile.y + tile.height * 0.92];
  if (tile.width >= SMALL_TILE || dashed) {
    pen.line(
      [
        [from, y],
        [to, y],
      ],
      { ...stroke, weight },
    );
  } else if (drawn > 0) {
    p.push();
    p.stroke(pen.colour(colour));
    p.strokeWeight(weight);
    p.line(from, y, p.lerp(from, to, drawn), y);
    p.pop();
  }
}

function colourOf({ view, before }: Frame, index: number): Colour {
  if (view.stage === 2 && view.outcome === 'won') return 'hit';
  if (view.stage === 2) return view.found[index] ? 'ink' : 'miss';
  // The newest finds stay coloured until the next move.
  return before.stage === 1 && view.found[index] && !before.found[index] ? 'hit' : 'ink';
}

/** A blank card stands up, turns over, and leaves its letter. */
function drawFlipping(pen: Pen, letter: string, tile: Box, colour: Colour, flip: number): void {
  if (flip >= 1) return pen.glyph(letter, tile, colour);
  const { p } = pen;
  const { width, height } = tile;
  const [right, bottom] = [width * 0.42, height * 0.4];
  p.push();
  p.translate(centre(tile).x, centre(tile).y);
  p.scale(1, Math.max(0.02, Math.abs(Math.cos(flip * Math.PI))));
  const card = [
    [-right, bottom],
    [-right, -bottom],
    [right, -bottom],
    [right, bottom],
    [-right, bottom],
  ] as const;
  if (flip >= 0.5) pen.glyph(letter, { x: -width / 2, y: -height / 2, width, height }, colour);
  else if (flip > 0) pen.line(card, { colour, weight: width * 0.05, fill: 'paper' });
  p.pop();
}
