import type { Pen } from './pen.ts';
import type { Colour } from './picture.ts';
import { progress, SETTLES } from './timeline.ts';
import { scatter } from './wobble.ts';

const PIECES = 44;
const INKS: readonly Colour[] = ['hit', 'gold', 'miss', 'soft'];

/** Scribbles thrown up from the bottom edge, which have fallen past it when the ending settles. */
export function drawConfetti(pen: Pen, elapsed: number, unit: number, inks: readonly Colour[] = INKS): void {
  const { width, height } = pen.size;
  for (let piece = 0; piece < PIECES; piece++) {
    const flight = progress(elapsed, SETTLES.ending - 500, scatter(piece) * 500);
    if (flight === 0 || flight === 1) continue;
    const x = width * (0.5 + ((piece + 0.5) / PIECES - 0.5) * (0.3 + flight));
    const y = height * (1.05 - (0.5 + scatter(piece + 200) * 0.55) * 4 * flight * (1 - flight));
    const angle = piece + flight * 9;
    const [across, down] = [Math.cos(angle) * unit * 0.25, Math.sin(angle) * unit * 0.25];
    const path = [
      [x - across, y - down],
      [x + across, y + down],
    ] as const;
    pen.line(path, { colour: inks[piece % inks.length], weight: unit * 0.2, seed: piece });
  }
}
