// The game as a p5 sketch: one player types a secret (stage 0), another guesses (1), and it is revealed (2).
import type p5 from 'p5';
import { drawFinale } from './canvas/finale/index.ts';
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
  const frameAt = createTimeline();

  p.setup = () => {
    createSurface(p, host.holder);
    p.strokeJoin(p.ROUND);
    p.textAlign(p.CENTER);
    p.textDirection('ltr'); // Right-to-left lines carry marks of their own.
    host.onChange(() => p.loop());
  };

  p.draw = () => {
    const frame = frameAt(host.picture(), performance.now());
    const pen = new Pen(p, frame.theme);
    p.clear(); // The page's paper shows through.
    p.fill(pen.colour('ink'));
    p.stroke(pen.colour('ink'));
    p.textFont(frame.theme.font, 24);

    switch (frame.stage) {
      case 0:
        drawSecretStage(p, pen, frame);
        break;
      case 1:
        drawGuessingStage(p, pen, frame);
        break;
      case 2:
        if (frame.finale) drawFinale(pen, frame, frame.finale);
        else drawRevealStage(p, pen, frame);
        break;
    }

    // Rest until the next change, to spare the battery.
    if (!frame.isMoving) p.noLoop();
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
