import type { Point } from './wobble.ts';

type Weight = 'bold' | 'normal';

/** All text is set at this size and then scaled, because each new size makes the browser build a font. */
const SET_SIZE = 100;
const MOST_WIDTHS = 1000;

/** Measures and writes single lines of text. */
export class Letterer {
  readonly #context: CanvasRenderingContext2D;
  readonly #family: string;
  readonly #widths = { bold: new Map<string, number>(), normal: new Map<string, number>() };
  /** What the context is set to, if that is known. */
  #weight: Weight | undefined;

  constructor(context: CanvasRenderingContext2D, family: string) {
    this.#context = context;
    this.#family = family;
  }

  /** Call this after anything else may have changed the context's font. */
  forgetFont(): void {
    this.#weight = undefined;
  }

  /** The width of a text at font size 1. */
  measure(text: string, weight: Weight): number {
    const widths = this.#widths[weight];
    let width = widths.get(text);
    if (width === undefined) {
      this.#use(weight);
      width = this.#context.measureText(text).width / SET_SIZE;
      if (widths.size >= MOST_WIDTHS) widths.clear();
      widths.set(text, width);
    }
    return width;
  }

  /** Writes in the context's fill colour, centred on a point of the baseline. */
  write(text: string, weight: Weight, [x, y]: Point, size: number, squeeze: number = 1): void {
    const context = this.#context;
    this.#use(weight);
    const [across, down] = [(size * squeeze) / SET_SIZE, size / SET_SIZE];
    if (!(across > 0 && down > 0)) return;
    // Scaling back is quicker than saving and restoring the context.
    context.scale(across, down);
    context.fillText(text, x / across, y / down);
    context.scale(1 / across, 1 / down);
  }

  /** Runs `draw` on a context that is put back afterwards, font and all. */
  saving(draw: () => void): void {
    const weight = this.#weight;
    this.#context.save();
    draw();
    this.#context.restore();
    this.#weight = weight;
  }

  #use(weight: Weight): void {
    if (weight === this.#weight) return;
    this.#weight = weight;
    this.#context.font = `${weight} ${SET_SIZE}px ${this.#family}`;
    this.#context.textAlign = 'center';
    this.#context.direction = 'ltr';
  }
}
