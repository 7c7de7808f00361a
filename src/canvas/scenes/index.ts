import { centre, type Box } from '../layout/box.ts';
import type { Pen } from '../pen.ts';
import { SETTLES, type Frame } from '../timeline.ts';
import { drawBalloons } from './balloons.ts';
import { drawCompanion } from './companion.ts';
import { drawGallows } from './gallows.ts';

const SCENES = { gallows: drawGallows, balloons: drawBalloons };

/** Room around the square, as a share of its side, for what sticks out of it. */
const MARGIN = 0.06;

/** Draws the scene in the largest square that the box holds. */
export function drawScene(pen: Pen, frame: Frame, box: Box): void {
  const side = Math.min(box.width, box.height);
  if (side <= 0) return;
  const { x, y } = centre(box);
  const draw = frame.view.stage === 0 || frame.view.limit === null ? drawCompanion : SCENES[frame.scene];
  const scale = side / 100;
  if (!isStill(frame)) return pen.within({ x: x - side / 2, y: y - side / 2, scale }, () => draw(pen, frame));

  const { stage, outcome, remaining, limit } = frame.view;
  const margin = side * MARGIN;
  const reach = side / 2 + margin;
  pen.stamp(
    [frame.scene, stage, outcome, remaining, limit].join(),
    { x: x - reach, y: y - reach, width: reach * 2, height: reach * 2 },
    (on) => on.within({ x: margin, y: margin, scale }, () => draw(on, frame)),
  );
}

/** A scene moves only when a stage begins and when a life is lost. */
function isStill({ view, before, sinceStage, sinceMove }: Frame): boolean {
  const isLosingLife = before.stage === 1 && view.remaining !== before.remaining && sinceMove < SETTLES.move;
  return !isLosingLife && sinceStage >= (view.stage === 2 ? SETTLES.ending : SETTLES.stage);
}
