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
  picture(): Picture;
  onChange(listener: () => void): void;
  /** False for a key that something else has a use for: a shortcut, a dialog, a focused button. */
  takesKey(event: KeyboardEvent): boolean;
  /** Submits what is typed, which moves the game on. */
  enter(): void;
  /** Rubs out what is typed. */
  clear(): void;
}

export function sketch(host: Host, p: p5): void {
  const pen = new Pen(p);
  const frameAt = createTimeline();
  const { drawNow, drawAgain } = createPacer(p);

  p.setup = () => {
    // A frame is drawn only when something changes, and for as long as something moves.
    p.noLoop();
    createSurface(p, host.holder, drawNow);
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

  // The letters go to a real text field, because keyPressed sees nothing of paste, IME or phone keyboards.
  p.keyPressed = (event?: KeyboardEvent) => {
    if (!event || !host.takesKey(event)) return;
    if (event.key === 'Enter') {
      event.preventDefault(); // Or the field's form would submit it a second time.
      host.enter();
    } else if (event.key === 'Escape') host.clear();
  };
}
