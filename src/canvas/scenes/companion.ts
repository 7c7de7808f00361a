// The figure on its own, where no life is at stake: in stage 0, in the phrase game, and in spelling.
import { message } from '../../messages/message.ts';
import type { Pen } from '../pen.ts';
import { progress, type Frame } from '../timeline.ts';
import { drawFigure, POSES, STROKES } from './figure.ts';
import { drawGround, drawLeap, STANDING_HEIGHT } from './props.ts';

export function drawCompanion(pen: Pen, frame: Frame): void {
  const { p } = pen;
  const { view, sinceStage } = frame;
  drawGround(pen, view.stage === 0 ? progress(sinceStage, 400) : 1);
  if (view.outcome === 'won') return drawLeap(pen, frame, 46, 52);

  const pose = view.stage === 0 ? 'hush' : view.stage === 1 ? 'ponder' : 'shrug';
  const inked = view.stage === 0 ? STROKES * progress(sinceStage, 800) : STROKES;
  p.push();
  p.translate(46, STANDING_HEIGHT - 9.5);
  p.scale(1.25);
  drawFigure(pen, POSES[pose], pose === 'shrug' ? 0.5 : pose, inked);
  p.pop();

  const says = frame.say(message(`figure.${pose}`));
  p.push();
  p.translate(83, 17);
  p.rotate(-0.2);
  pen.write(says, { x: -16, y: -8, width: 32, height: 16 }, { size: 11, bold: true, colour: 'soft' });
  p.pop();
}
