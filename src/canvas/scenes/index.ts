// Chooses the picture beside the word.
import { text } from '../../platform/say.ts';
import { SCENES } from '../../play/settings.ts';
import { progress, type Frame } from '../frame.ts';
import type { Box } from '../layout/box.ts';
import type { Pen } from '../pen.ts';
import { drawBalloons } from './balloons.ts';
import { drawFigure, POSES, STROKES } from './figure.ts';
import { drawGallows } from './gallows.ts';
import { drawGround, drawLeap, enterSquare, STANDING_HEIGHT } from './props.ts';

/** Each pictures the lives, on a square of 100 by 100. */
const DRAW_SCENE: Record<(typeof SCENES)[number], (pen: Pen, frame: Frame) => void> = {
  gallows: drawGallows,
  balloons: drawBalloons,
};

/** Draws the scene in the largest square that the box holds. An unknown name draws the first. */
export function drawScene(pen: Pen, frame: Frame, box: Box): void {
  const { p } = pen;
  if (box.height <= 0) return;
  const scene = SCENES.find((name) => name === frame.scene) ?? SCENES[0];
  const draw = frame.view.stage === 0 || frame.view.guesses !== 'letters' ? drawCompanion : DRAW_SCENE[scene];
  p.push();
  enterSquare(pen, box);
  draw(pen, frame);
  p.pop();
}

/** The figure on its own, where no life is at stake: in stage 0, in the phrase game, and in spelling. */
function drawCompanion(pen: Pen, frame: Frame): void {
  const { p } = pen;
  const { view, sinceStage } = frame;
  drawGround(pen, view.stage === 0 ? progress(sinceStage, 400) : 1);
  if (view.outcome === 'won') return drawLeap(pen, frame, 46, 52);

  const pose = frame.takesSecret ? 'hush' : view.stage === 2 ? 'shrug' : 'ponder';
  const inked = view.stage === 0 ? STROKES * progress(sinceStage, 800) : STROKES;
  p.push();
  p.translate(46, STANDING_HEIGHT - 9.5);
  p.scale(1.25);
  drawFigure(pen, POSES[pose], pose === 'shrug' ? 0.5 : pose, inked);
  p.pop();

  const says = text(`figure.${pose}`);
  p.push();
  p.translate(83, 17);
  p.rotate(-0.2);
  pen.write(says, { x: -16, y: -8, width: 32, height: 16 }, { size: 11, bold: true, colour: 'soft' });
  p.pop();
}
