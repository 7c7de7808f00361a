import type { Pen } from './pen.ts';
import { progress, swing, type Frame } from './timeline.ts';

export function shaking(pen: Pen, frame: Frame, shakes: boolean, unit: number, draw: () => void): void {
  pen.within({ x: shakes ? swing(progress(frame.sinceMove, 420), 3) * unit * 0.45 : 0 }, draw);
}
