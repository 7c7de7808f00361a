// The computer as a character: a screen with a face, and a bubble for its guess.
import { writeWords } from '../../canvas/board.ts';
import { arch, justMissed, progress, type Frame } from '../../canvas/frame.ts';
import { centre, type Box } from '../../canvas/layout/box.ts';
import type { Pen } from '../../canvas/pen.ts';
import { curve, type Point } from '../../canvas/wobble.ts';
import { say } from '../../platform/say.ts';
import { explainThought } from './mode.ts';
import type { Thought } from './solver/knowledge.ts';

/** How far the middle of its mouth sinks. */
const SMILE = { pleased: 9, thinking: 1, sorry: -6 };

const path = (...xy: number[]): Point[] => xy.flatMap((x, at) => (at % 2 ? [] : [[x, xy[at + 1] ?? 0]]));

const BUBBLE = path(2, 2, 98, 3, 98, 62, 58, 62, 46, 73, 46, 62, 2, 62, 2, 2);

/** It is drawn 100 wide and 135 high. */
export function drawComputer(pen: Pen, frame: Frame, box: Box, thought?: Thought): void {
  const side = Math.min(box.width, box.height / 1.35);
  if (side <= 0) return;
  const { p } = pen;
  const { view } = frame;
  p.push();
  p.translate(centre(box).x - side / 2, centre(box).y - side * 0.675);
  p.scale(side / 100);
  if (view.stage === 1) {
    pen.line(BUBBLE, { weight: 1.2, fill: 'paper' });
    const guess = thought ? `${thought.guess.toUpperCase()}?` : '…';
    writeWords(pen, guess, { x: 6, y: 5, width: 88, height: 31 }, { size: 28, bold: true }, 5);
    const reason = thought ? say(explainThought(thought)) : '';
    pen.write(reason, { x: 5, y: 36, width: 90, height: 23 }, { size: 9.5 });
  }
  const hop = view.outcome === 'won' ? arch(progress(frame.sinceStage, 600)) * 25 : 0;
  p.translate(50, (view.stage === 1 ? 99 : 80) - hop);
  if (view.stage === 2) p.scale(1.3);
  const isSorry = view.outcome === 'lost' || (view.guesses === 'letters' && justMissed(frame));
  drawBody(pen, isSorry ? SMILE.sorry : view.history.at(-1)?.correct ? SMILE.pleased : SMILE.thinking);
  p.pop();
}

function drawBody(pen: Pen, smile: number): void {
  pen.line(path(-8, 22, -11, 31, -22, 32, 22, 32, 11, 31, 8, 22), { weight: 1.6 });
  pen.line(path(-29, -21, 29, -22, 30, 22, -30, 22, -29, -22), { weight: 1.8, fill: 'paper' });
  pen.line(path(-23, -16, 24, -16, 24, 16, -24, 16, -23, -16), { weight: 0.8, colour: 'soft' });
  for (const x of [-10, 10]) pen.line(path(x, -9, x, -3), { weight: 3 });
  pen.line(curve([-10, 7 - smile / 4], [0, 7 + smile], [10, 7 - smile / 4]), { weight: 1.6 });
}
