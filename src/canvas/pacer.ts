import type p5 from 'p5';

/** After a frame, an animation rests this many times as long as the frame took, but never past the limit (ms). */
const REST = 3;
const LONGEST_REST = 50;

export interface Pacer {
  /** Draws at once. Changes that come together share one frame. */
  readonly drawNow: () => void;
  /** Asks for an animation's next frame, after one that began at that time. */
  readonly drawAgain: (began: number) => void;
}

/** Takes the place of p5's loop, which on a slow device leaves no time between frames to hear a key. */
export function createPacer(p: p5): Pacer {
  let isDue = false;
  let [rest, request] = [0, 0];
  const draw = (): void => {
    isDue = false;
    clearTimeout(rest);
    cancelAnimationFrame(request);
    void p.redraw();
  };
  return {
    drawNow() {
      if (!isDue) queueMicrotask(draw);
      isDue = true;
    },
    drawAgain(began) {
      clearTimeout(rest);
      rest = window.setTimeout(
        () => (request = requestAnimationFrame(draw)),
        Math.min(LONGEST_REST, (performance.now() - began) * REST),
      );
    },
  };
}
