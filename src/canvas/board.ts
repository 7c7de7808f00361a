// Draws the tiles: blanks, letters that pop as they are typed, and letters that flip as they are found.
import { textDirection, type Direction } from '../messages/direction.ts';
import { arch, mix, progress, SETTLES, type Frame } from './frame.ts';
import { centre, inset, type Box } from './layout/box.ts';
import { LINE_HEIGHT } from './layout/paragraph.ts';
import { BREAK_WIDTH, findWriting, placeTiles, type Tile } from './layout/tiles.ts';
import type { Colour, Lettering, Pen } from './pen.ts';
import { curve, type Point } from './wobble.ts';

/** Below this width, in pixels, no wobble shows, and a plain line will do. */
const SMALL_TILE = 48;

/** The secret's slots, in stage 1 or 2. */
export function drawBoard(pen: Pen, frame: Frame, box: Box, unit: number): void {
  const { view, before } = frame;
  const tiles = placeTiles(view, box, unit * 1.1, unit * 5.5);
  const wasHidden = (tile: Tile): boolean => before.stage === 1 && before.slots[tile.index] === null;
  const flipping = tiles.filter((tile) => wasHidden(tile) && view.slots[tile.index] !== null);
  markBreaks(pen, tiles);
  drawBlanks(pen, tiles, view.direction, ({ index }) => {
    // Punctuation was never hidden, so it gets no blank. A missed letter's blank is dotted.
    if (/^[^\p{L}\p{N}]/u.test(view.slots[index] ?? '')) return null;
    const colour = chooseColour(frame, index);
    const drawn = view.stage === 1 ? progress(frame.sinceStage, 200, (index / view.slots.length) * 500) : 1;
    return { colour, drawn, dashed: colour === 'miss' };
  });

  for (const tile of tiles) {
    const letter = view.slots[tile.index] ?? null;
    if (letter === null) continue;
    const stagger = tile.index / view.slots.length;
    const order = flipping.indexOf(tile);
    const flip = order < 0 ? 1 : progress(frame.sinceMove, 380, (order / flipping.length) * 400);
    const hop = view.outcome === 'won' ? arch(progress(frame.sinceStage, 420, 650 + stagger * 600)) : 0;
    // Small letters have tails, which must clear the blank.
    const lift = view.stage === 2 ? 0.06 : 0;
    const raised = { ...tile, y: tile.y - (lift + hop * 0.2) * tile.height };
    drawFlipping(pen, letter, raised, chooseColour(frame, tile.index), flip);
  }
}

/** What is being typed. Each tile stands on a blank, so that a space shows too. */
export function drawDraft(pen: Pen, frame: Frame, box: Box, smallest: number, largest: number): void {
  const writing = findWriting(frame.draft, frame.view, pen.theme.isMirrored);
  const tiles = placeTiles(writing, box, smallest, largest);
  markBreaks(pen, tiles);
  drawBlanks(pen, tiles, writing.direction, () => ({ colour: 'soft' }));
  const pop = arch(progress(frame.sinceTyping, SETTLES.typing));
  for (const tile of tiles) {
    const grown = tile.index < frame.firstTyped ? 0 : tile.width * pop * 0.2;
    const popped = { ...tile, x: tile.x - grown / 2, width: tile.width + grown };
    pen.glyph(frame.draft[tile.index] ?? '', popped, 'ink');
  }
}

/** Faint blanks that invite the first letter. */
export function drawInvitation(pen: Pen, frame: Frame, box: Box, largest: number): void {
  const writing = findWriting(Array<null>(5).fill(null), frame.view, pen.theme.isMirrored);
  drawBlanks(pen, placeTiles(writing, box, 0, largest), writing.direction, ({ index }) => ({
    colour: index === 0 ? 'ink' : 'pencil',
    drawn: progress(frame.sinceStage, 200, index * 110),
  }));
}

/** The line under each tile, drawn in the direction of the writing. A tile whose style is null gets none. */
export function drawBlanks<Cell extends Box>(
  pen: Pen,
  tiles: readonly Cell[],
  direction: Direction,
  findStyle: (tile: Cell, place: number) => { colour: Colour; drawn?: number; dashed?: boolean } | null,
): void {
  const width = tiles[0]?.width ?? 0;
  const weight = Math.max(1.3, width * 0.055);
  const reach = width * (direction === 'rtl' ? -0.37 : 0.37);
  const plain = new Map<Colour, Point[]>();
  tiles.forEach((tile, place) => {
    const style = findStyle(tile, place);
    if (!style || style.drawn === 0) return;
    const [from, to, y] = [centre(tile).x - reach, centre(tile).x + reach, tile.y + tile.height * 0.92];
    if (width >= SMALL_TILE || style.dashed) {
      return pen.rule([from, y], [to, y], { ...style, weight, seed: place });
    }
    const ends = plain.get(style.colour) ?? [];
    ends.push([from, y], [mix(from, to, style.drawn ?? 1), y]);
    plain.set(style.colour, ends);
  });
  for (const [colour, ends] of plain) pen.segments(ends, { colour, weight });
}

function chooseColour({ view, before }: Frame, index: number): Colour {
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
  p.push();
  p.translate(centre(tile).x, centre(tile).y);
  p.scale(1, Math.max(0.02, Math.abs(Math.cos(flip * Math.PI))));
  const centred = { x: -width / 2, y: -height / 2, width, height };
  if (flip >= 0.5) pen.glyph(letter, centred, colour);
  else if (flip > 0) pen.card(inset(centred, width * 0.1), { colour, weight: width * 0.05, fill: 'paper' });
  p.pop();
}

/** The arrow for a row that runs from the left, in a square of side 1. */
const ARROW = [
  [...curve([0.3, 0.12], [0.86, 0.1], [0.86, 0.4]), ...curve([0.86, 0.4], [0.86, 0.72], [0.22, 0.68])],
  curve([0.44, 0.46], [-0.04, 0.68], [0.44, 0.9]),
];

/** A word that goes on in the next row gets a turning arrow. A dash would look like a hyphen or a blank. */
function markBreaks(pen: Pen, tiles: readonly Tile[]): void {
  for (const tile of tiles) if (tile.runsOn) drawArrow(pen, tile, tile.runsOn, tile.width * BREAK_WIDTH);
}

/** Writes words whole, shrinking them as far as `smallest`. Past that they break, with a mark. */
export function writeWords(pen: Pen, text: string, box: Box, lettering: Lettering, smallest: number): void {
  const longest = Math.max(...text.split(' ').map((word) => pen.measure(word, lettering.bold)));
  const whole = (box.width / longest) * 0.999;
  if (whole >= smallest) {
    pen.write(text, box, { ...lettering, isOwn: true, size: Math.min(lettering.size, whole) });
    return;
  }
  const inner = { ...box, x: box.x + smallest, width: box.width - 2 * smallest };
  const { lines, broken, size } = pen.write(text, inner, { ...lettering, isOwn: true, size: smallest });
  const { x, y } = centre(box);
  lines.forEach((line, row) => {
    if (!broken[row]) return;
    const [width, height] = [(pen.measure(line, lettering.bold) + 0.4) * size, LINE_HEIGHT * size];
    const written = { x: x - width / 2, y: y + (row - lines.length / 2) * height, width, height };
    drawArrow(pen, written, textDirection(line), size * 0.8);
  });
}

function drawArrow(pen: Pen, after: Box, direction: Direction, side: number): void {
  const isMirrored = direction === 'rtl';
  const x = isMirrored ? after.x - side : after.x + after.width;
  const y = centre(after).y - side * 0.35;
  for (const stroke of ARROW) {
    const path = stroke.map(
      ([across, down]) => [x + (isMirrored ? 1 - across : across) * side, y + down * side] as const,
    );
    pen.line(path, { colour: 'soft', weight: Math.max(1.2, side * 0.08) });
  }
}
