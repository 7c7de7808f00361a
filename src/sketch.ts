// The game as a p5 sketch: one player types a secret (stage 0), another guesses (1), and it is revealed (2).
import type p5 from 'p5';
import { SET_SIZE } from './canvas/pen.ts';
import { drawGuessingStage, drawRevealStage, drawSecretStage } from './canvas/stages.ts';
import { fieldText } from './page/field.ts';
import { connectSheet } from './page/sheet.ts';
import { isForSketch } from './page/strayKeys.ts';
import type { Store } from './play/store.ts';

export function sketch(p: p5, store: Store): void {
  const sheet = connectSheet(p, store);

  p.setup = () => {
    sheet.createCanvas();
    p.strokeJoin(p.ROUND);
    p.textAlign(p.CENTER);
    p.textDirection('ltr'); // Right-to-left lines carry marks of their own.
  };

  p.draw = () => {
    const frame = sheet.nextFrame();
    const pen = sheet.pen();
    p.clear(); // The page's paper shows through.
    p.fill(pen.colour('ink'));
    p.stroke(pen.colour('ink'));
    p.textFont(pen.theme.font, SET_SIZE);
    p.textStyle(p.BOLD);

    switch (frame.stage) {
      case 0:
        drawSecretStage(p, pen, frame);
        break;
      case 1:
        drawGuessingStage(p, pen, frame);
        break;
      case 2:
        // A match or a run ends with a screen of its own.
        if (frame.drawing?.end) frame.drawing.end(pen, frame);
        else drawRevealStage(p, pen, frame);
        break;
    }

    // Rest until the next change, to spare the battery.
    if (!frame.isMoving) p.noLoop();
  };

  // The letters go to a real text field, because keyPressed sees nothing of paste, IME or phone keyboards.
  p.keyPressed = (event?: KeyboardEvent) => {
    if (!event || !isForSketch(event)) return;
    if (event.key === 'Enter') {
      event.preventDefault(); // Or the field's form would submit it a second time.
      store.dispatch({ type: 'enter', text: fieldText() });
    } else if (event.key === 'Escape') store.dispatch({ type: 'type', text: '' });
  };
}
