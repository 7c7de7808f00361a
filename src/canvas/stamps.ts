import type { Box } from './layout/box.ts';

/** Past this many pixels in all (4 bytes each), the stamps are dropped and made again as they are needed. */
const MOST_PIXELS = 6_000_000;

/** Drawings that hold still, kept as pixels: copying one is far quicker than stroking its lines again. */
export class Stamps {
  readonly #kept = new Map<string, HTMLCanvasElement>();
  #pixels = 0;

  /** Copies the stamp of that name and size into `box`. If there is none yet, `draw` makes it, from (0, 0). */
  press(
    context: CanvasRenderingContext2D,
    name: string,
    { x, y, width, height }: Box,
    density: number,
    draw: (context: CanvasRenderingContext2D) => void,
  ): void {
    const [across, down] = [Math.ceil(width * density), Math.ceil(height * density)];
    if (across <= 0 || down <= 0) return;
    const key = `${name} ${across} ${down} ${density}`;
    let stamp = this.#kept.get(key);
    if (!stamp) {
      if (this.#pixels > MOST_PIXELS) this.clear();
      stamp = Object.assign(document.createElement('canvas'), { width: across, height: down });
      const own = stamp.getContext('2d') as CanvasRenderingContext2D;
      own.scale(density, density);
      draw(own);
      this.#kept.set(key, stamp);
      this.#pixels += across * down;
    }
    // On whole pixels, so that it stays sharp.
    const snap = (place: number): number => Math.round(place * density) / density;
    context.drawImage(stamp, snap(x), snap(y), across / density, down / density);
  }

  clear(): void {
    this.#kept.clear();
    this.#pixels = 0;
  }
}
