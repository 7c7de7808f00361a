// The tiles: blanks that draw themselves, letters that pop as they are typed and flip as they are found.
import { counterflow, directionOf } from '../game/direction.ts';
import { markBreaks } from './breaks.ts';
import { centre, type Box } from './layout/box.ts';
import { placeTiles, type Tile, type Writing } from './layout/tiles.ts';
import type { Pen } from './pen.ts';
import type { Colour } from './picture.ts';
import { arch, progress, SETTLES, type Frame } from './timeline.ts';

/** Enough that no eye sees them repeat, and few enough to keep as stamps. */
const BLANK_SHAPES = 7;

/** Below this width, in pixels, no wobble shows, and a plain bar is far quicker to draw a hundred times. */
const SMALL_TILE = 48;

/** The secret's slots, in stage 1 or 2. */
export function drawBoard(pen: Pen, frame: Frame, box: Box, unit: number): void {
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
      drawBlank(pen, tile, tile.index, colour, drawn, colour === 'miss');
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
}

/** What is being typed. Each tile stands on a blank, so that a space shows too. */
export function drawDraft(pen: Pen, frame: Frame, box: Box, smallest: number, largest: number): void {
  const tiles = placeTiles(writingOf(frame.draft), box, smallest, largest);
  markBreaks(pen, tiles);
  for (const tile of tiles) {
    drawBlank(pen, tile, tile.index, 'soft');
    drawTyped(pen, frame, tile.index, tile);
  }
}

/** Faint blanks that invite the first letter. */
export function drawInvitation(pen: Pen, frame: Frame, box: Box, largest: number): void {
  for (const tile of placeTiles(writingOf(Array<null>(5).fill(null)), box, 0, largest)) {
    drawBlank(
      pen,
      tile,
      tile.index,
      tile.index === 0 ? 'ink' : 'pencil',
      progress(frame.sinceStage, 200, tile.index * 110),
    );
  }
}

function drawTyped(pen: Pen, frame: Frame, index: number, tile: Box, colour: Colour = 'ink'): void {
  const letter = frame.draft[index];
  if (letter === undefined) return;
  const pop = index < frame.firstTyped ? 0 : arch(progress(frame.sinceTyping, SETTLES.typing));
  const grown = tile.width * pop * 0.2;
  pen.glyph(letter, { ...tile, x: tile.x - grown / 2, width: tile.width + grown }, colour);
}

export function drawBlank(
  pen: Pen,
  tile: Box,
  seed: number,
  colour: Colour,
  drawn: number = 1,
  dashed: boolean = false,
): void {
  const { width } = tile;
  const [weight, shape] = [Math.max(1.3, width * 0.055), seed % BLANK_SHAPES];
  if (width < SMALL_TILE && !dashed) {
    const y = tile.y + tile.height * 0.92 - weight / 2;
    return pen.bar({ x: tile.x + width * 0.11, y, width: width * 0.78 * drawn, height: weight }, colour);
  }
  const strip = { x: tile.x, y: tile.y + tile.height * 0.92 - weight, width, height: weight * 2 };
  const draw = (on: Pen): void => {
    const path = [
      [width * 0.13, weight],
      [width * 0.87, weight],
    ] as const;
    on.line(path, { colour, weight, seed: shape, drawn, dashed });
  };
  if (drawn >= 1) pen.stamp(`blank:${shape}:${colour}:${dashed}`, strip, draw);
  else if (drawn > 0) pen.within({ x: strip.x, y: strip.y }, () => draw(pen));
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
  const { width, height } = tile;
  const [right, bottom] = [width * 0.42, height * 0.4];
  pen.within({ ...centre(tile), squash: Math.max(0.02, Math.abs(Math.cos(flip * Math.PI))) }, () => {
    if (flip >= 0.5) return pen.glyph(letter, { x: -width / 2, y: -height / 2, width, height }, colour);
    const card = [
      [-right, bottom],
      [-right, -bottom],
      [right, -bottom],
      [right, bottom],
      [-right, bottom],
    ] as const;
    if (flip > 0) pen.line(card, { colour, weight: width * 0.05, fill: 'paper' });
  });
}

function writingOf(slots: readonly (string | null)[]): Writing {
  const direction = directionOf(slots.join(''));
  return {
    slots,
    direction,
    counterflow: counterflow(
      slots.map((slot) => slot ?? ''),
      direction,
    ),
  };
}
