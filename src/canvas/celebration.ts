// What celebrates a win: confetti, stars and the leaping figure.
import { arch, mix, progress, SETTLES, type Frame } from './frame.ts';
import { centre, inset, type Box } from './layout/box.ts';
import type { Colour, Lettering, Pen } from './pen.ts';
import { drawFigure, POSES } from './scenes/figure.ts';
import { drawGround, drawLeap, enterSquare, STANDING_HEIGHT } from './scenes/props.ts';
import { scatter, STAR } from './wobble.ts';

const PIECES = 30;
const INKS: readonly Colour[] = ['hit', 'gold', 'miss', 'soft'];

/** Confetti is thrown up from the bottom of a box that holds no text, and has fallen by the time the canvas rests. */
export function drawConfetti(pen: Pen, elapsed: number, box: Box): void {
  const size = Math.min(box.width, box.height) * 0.02;
  const room = inset(box, size * 2);
  for (let piece = 0; piece < PIECES; piece++) {
    const flight = progress(elapsed, SETTLES.reveal - 500, scatter(piece) * 500);
    if (flight === 0 || flight === 1) continue;
    const x = centre(room).x + room.width * ((piece + 0.5) / PIECES - 0.5) * mix(0.3, 1, flight);
    const y = room.y + room.height * (1 - mix(0.5, 1, scatter(piece + 200)) * arch(flight));
    const angle = piece + flight * 9;
    const [across, down] = [Math.cos(angle) * size, Math.sin(angle) * size];
    const stroke = { colour: INKS[piece % INKS.length], weight: size * 0.9, seed: piece };
    pen.rule([x - across, y - down], [x + across, y + down], stroke);
  }
}

/** How it ended, set at a slant. It swells once as `shown` goes from 0 to 1. */
export function drawVerdict(pen: Pen, words: string, box: Box, lettering: Lettering, shown: number): void {
  const { p } = pen;
  p.push();
  p.translate(centre(box).x, centre(box).y);
  p.rotate(-0.02);
  p.scale(1 + arch(shown) * 0.2);
  pen.write(words, { ...box, x: -box.width / 2, y: -box.height / 2 }, { ...lettering, bold: true });
  p.pop();
}

/** The figure, leaping for joy or just standing. */
export function drawPlayer(pen: Pen, frame: Frame, box: Box, isGlad: boolean): void {
  const { p } = pen;
  p.push();
  enterSquare(pen, box);
  drawGround(pen, 1);
  if (isGlad) drawLeap(pen, frame, 30, 52);
  else {
    p.translate(50, STANDING_HEIGHT);
    drawFigure(pen, POSES.stand, 0);
  }
  p.pop();
}

/** `lit` goes from 0 to 1 as it lights up. `radius` is a share of the cell's width. */
export function drawStar(pen: Pen, cell: Box, lit: number, radius: number): void {
  const { p } = pen;
  p.push();
  p.translate(centre(cell).x, centre(cell).y);
  p.scale(cell.width * radius * (1 + arch(lit) * 0.4));
  if (lit > 0) pen.line(STAR, { weight: 0.1, colour: 'warn', fill: 'gold' });
  else pen.line(STAR, { weight: 0.08, colour: 'pencil' });
  p.pop();
}
