import type { Point } from './wobble.ts';

type Weight = 'bold' | 'normal';

/** All text is set at this size and then scaled, because each new size makes the browser build a font. */
const SET_SIZE = 100;
const MOST_WIDTHS = 1000;

/** Measures and writes single lines of text */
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
    context.save();
    context.transform((size * squeeze) / SET_SIZE, 0, 0, size / SET_SIZE, x, y);
    context.fillText(text, 0, 0);
    context.restore();
  }

  #use(weight: Weight): void {
    if (weight === this.#weight) return;
    this.#weight = weight;
    this.#context.font = `${weight} ${SET_SIZE}px ${this.#family}`;
    this.#context.textAlign = 'center';
    this.#context.direction = 'ltr';
  }
}
