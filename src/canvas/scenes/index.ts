import { centre, type Box } from '../layout/box.ts';
import type { Pen } from '../pen.ts';
import type { Frame } from '../timeline.ts';
import { drawBalloons } from './balloons.ts';
import { drawCompanion } from './companion.ts';
import { drawGallows } from './gallows.ts';

const SCENES = { gallows: drawGallows, balloons: drawBalloons };

/** Draws the scene in the largest square that the box holds. */
export function drawScene(pen: Pen, frame: Frame, box: Box): void {
  const side = Math.min(box.width, box.height);
  if (side <= 0) return;
  const { x, y } = centre(box);
  const draw = frame.view.stage === 0 || frame.view.limit === null ? drawCompanion : SCENES[frame.scene];
  pen.within({ x: x - side / 2, y: y - side / 2, scale: side / 100 }, () => draw(pen, frame));
}
