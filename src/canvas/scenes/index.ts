import type { PlainId } from '../../messages/message.ts';
import { centre, type Box } from '../layout/box.ts';
import type { Pen } from '../pen.ts';
import type { Frame } from '../timeline.ts';
import { drawBalloons } from './balloons.ts';
import { drawCompanion } from './companion.ts';
import { drawGallows } from './gallows.ts';

export interface Scene {
  /** Names it on the scene button. */
  readonly label: PlainId;
  /** Pictures the lives, on a square of 100 by 100. */
  readonly draw: (pen: Pen, frame: Frame) => void;
}

/** The page reads this table before p5 has come, so a scene may import only p5's types. */
export const SCENES: Readonly<Record<string, Scene>> = {
  gallows: { label: 'header.gallows', draw: drawGallows },
  balloons: { label: 'header.balloons', draw: drawBalloons },
};

/** Draws the scene in the largest square that the box holds. An unknown name draws the first. */
export function drawScene(pen: Pen, frame: Frame, box: Box): void {
  const { p } = pen;
  const side = Math.min(box.width, box.height);
  if (side <= 0) return;
  const { x, y } = centre(box);
  const scene = Object.hasOwn(SCENES, frame.scene) ? SCENES[frame.scene] : Object.values(SCENES)[0];
  const draw = frame.view.stage === 0 || frame.view.guesses !== 'letters' ? drawCompanion : scene?.draw;
  p.push();
  p.translate(x - side / 2, y - side / 2);
  p.scale(side / 100);
  draw?.(pen, frame);
  p.pop();
}
