import type p5 from 'p5';
import { drawFinale } from './canvas/finale/index.ts';
import { createPacer } from './canvas/pacer.ts';
import { Pen } from './canvas/pen.ts';
import type { Picture } from './canvas/picture.ts';
import { drawGuessingStage, drawRevealStage, drawSecretStage } from './canvas/stages.ts';
import { createSurface } from './canvas/surface.ts';
import { createTimeline } from './canvas/timeline.ts';

/** What the sketch needs from the page around it. */
export interface Host {
  readonly holder: HTMLElement;
  /** The text field. It owns the text, because `keyPressed` sees nothing of paste, IME or phone keyboards. */
  readonly field: { isStray(event: KeyboardEvent): boolean; focus(): void; clear(): void; enter(): void };
  picture(): Picture;
  onChange(listener: () => void): void;
}

export function sketch({ holder, field, ...host }: Host, p: p5): void {
  const pen = new Pen(p);
  const frameAt = createTimeline();
  const { drawNow, drawAgain } = createPacer(p);

  p.setup = () => {
    // A frame is drawn only when something changes, and for as long as something moves.
    p.noLoop();
    createSurface(p, holder, drawNow);
    host.onChange(drawNow);
  };

  p.draw = () => {
    const now = performance.now();
    const frame = frameAt(host.picture(), now);
    pen.startFrame(frame.theme);
    switch (frame.stage) {
      case 0:
        drawSecretStage(pen, frame);
        break;
      case 1:
        drawGuessingStage(pen, frame);
        break;
      case 2:
        if (frame.finale) drawFinale(pen, frame, frame.finale);
        else drawRevealStage(pen, frame);
        break;
    }
    if (frame.isMoving) drawAgain(now);
  };

  // Keys that no control has a use for. Enter in the field needs no help: it submits the form.
  p.keyPressed = (event?: KeyboardEvent) => {
    if (!event || !field.isStray(event)) return;
    field.focus();
    if (event.key === 'Escape') field.clear();
    if (event.key === 'Enter') {
      event.preventDefault();
      field.enter();
    }
  };
}
