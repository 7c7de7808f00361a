// The end for one player or a practice: praise, and a star for each word that was right.
import { message } from '../../messages/message.ts';
import { centre, type Box } from '../layout/box.ts';
import { cellsIn, soloRegions } from '../layout/finaleRegions.ts';
import { facing } from '../layout/mirror.ts';
import type { Pen } from '../pen.ts';
import { drawFigure, POSES } from '../scenes/figure.ts';
import { drawGround, drawLeap, STANDING_HEIGHT } from '../scenes/props.ts';
import { STAR } from '../teams.ts';
import { arch, progress, type Frame } from '../timeline.ts';
import type { Finale } from '../../play/finale.ts';

/** More would be specks. */
const MOST_STARS = 60;

export function drawWellDone(pen: Pen, frame: Frame, { verdict, guessed, isEarly }: Finale): void {
  const { sinceStage, say } = frame;
  const laidOut = soloRegions(pen.size);
  const { unit, scene, praise, count } = facing(pen.size, laidOut);
  const share = guessed.filter(Boolean).length / guessed.length;
  drawPlayer(pen, frame, scene, share > 0);
  const grade = share === 1 ? 'all' : share >= 0.5 ? 'most' : 'some';
  const words = message(`canvas.end.${isEarly ? 'stopped' : grade}`);
  pen.write(say(words), praise, { size: unit * 3, bold: true, colour: 'hit' });
  pen.write(say(verdict), count, { size: unit * 1.5 });

  if (guessed.length > MOST_STARS) return;
  cellsIn(laidOut.stars, guessed.length, unit * 3).forEach((place, word) => {
    const { cell } = facing(pen.size, { cell: place });
    const lit = guessed[word] ? progress(sinceStage, 300, 300 + (word / guessed.length) * 1200) : 0;
    drawStar(pen, cell, lit, 0.42);
  });
}

export function drawPlayer(pen: Pen, frame: Frame, box: Box, isGlad: boolean): void {
  const { p } = pen;
  const side = Math.min(box.width, box.height);
  const { x, y } = centre(box);
  p.push();
  p.translate(x - side / 2, y - side / 2);
  p.scale(side / 100);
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
