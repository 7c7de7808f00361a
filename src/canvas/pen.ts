import type p5 from 'p5';
import { directionOf } from '../game/direction.ts';
import { centre, type Box, type Size } from './layout/box.ts';
import { fitParagraph, LINE_HEIGHT } from './layout/paragraph.ts';
import type { Colour, Theme } from './picture.ts';
import { wobble, type Point } from './wobble.ts';

export interface Stroke {
  readonly colour?: Colour;
  readonly weight: number;
  readonly fill?: Colour;
  /** How much of the line is there yet, from 0 to 1. */
  readonly drawn?: number;
  readonly dashed?: boolean;
  /** Picks the wobble. */
  readonly seed?: number;
}

export interface Lettering {
  readonly size: number;
  readonly colour?: Colour;
  readonly bold?: boolean;
}

export interface Placement {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  readonly squash?: number;
  readonly turn?: number;
  readonly opacity?: number;
}

/** A letter's font size over the width of its tile, and half a capital's height over the font size. */
const GLYPH_SIZE = 0.94;
const HALF_CAPITAL = 0.36;
const MEASURED_SIZE = 100;
const MOST_WIDTHS = 1000;

/** Hand-drawn lines and fitted text: the only place where the drawing calls p5. */
export class Pen {
  readonly #p: p5;
  readonly #widths = new Map<string, number>();
  readonly #colours = new Map<Colour, p5.Color>();
  #theme: Theme | undefined;

  constructor(p: p5) {
    this.#p = p;
  }

  get size(): Size {
    return { width: this.#p.width, height: this.#p.height };
  }

  get #context(): CanvasRenderingContext2D {
    return this.#p.drawingContext as CanvasRenderingContext2D;
  }

  /** Clears the canvas, so that the page's paper shows through. */
  startFrame(theme: Theme): void {
    const p = this.#p;
    if (theme !== this.#theme) {
      this.#theme = theme;
      this.#widths.clear();
      for (const [name, value] of theme.colours) this.#colours.set(name, p.color(value));
    }
    p.clear();
    p.strokeJoin(p.ROUND);
    p.textFont(theme.font);
    p.textAlign(p.CENTER, p.BASELINE);
  }

  line(
    path: readonly Point[],
    { colour = 'ink', weight, fill, drawn = 1, dashed = false, seed = 0 }: Stroke,
  ): void {
    if (drawn <= 0) return;
    const p = this.#p;
    p.stroke(this.#colour(colour));
    p.strokeWeight(weight);
    if (fill && drawn >= 1) p.fill(this.#colour(fill));
    else p.noFill();
    this.#context.setLineDash(dashed ? [weight * 1.2, weight * 2.4] : []);
    p.beginShape();
    for (const [x, y] of wobble(path, weight * 0.22, seed, drawn)) p.vertex(x, y);
    p.endShape();
  }

  dot([x, y]: Point, radius: number, colour: Colour = 'ink'): void {
    this.#p.noStroke();
    this.#p.fill(this.#colour(colour));
    this.#p.circle(x, y, radius * 2);
  }

  /** One character, as large as its tile allows. */
  glyph(character: string, tile: Box, colour: Colour): void {
    const room = tile.width * 0.9;
    const width = this.#measure(character, true);
    // A W is squeezed a little before it is shrunk, so that it stays as tall as its neighbours.
    const size = Math.min(tile.width * GLYPH_SIZE, room / width / 0.8);
    const squeeze = Math.min(1, room / (width * size));
    const { x, y } = centre(tile);
    this.#setLettering({ size, colour, bold: true });
    if (squeeze === 1) this.#p.text(character, x, y + size * HALF_CAPITAL);
    else {
      this.within({ x, y, scale: squeeze, squash: 1 / squeeze }, () =>
        this.#p.text(character, 0, size * HALF_CAPITAL),
      );
    }
  }

  /** Text centred in a box, wrapped and shrunk to fit. */
  write(text: string, box: Box, lettering: Lettering): void {
    if (text === '') return;
    const measure = (piece: string): number => this.#measure(piece, lettering.bold ?? false);
    const { lines, size } = fitParagraph(text, box, lettering.size, measure);
    const { x, y } = centre(box);
    // The mark makes a right-to-left line keep its punctuation on the correct side.
    const mark = directionOf(text) === 'rtl' ? '\u202b' : '';
    this.#setLettering({ ...lettering, size });
    lines.forEach((line, row) => {
      this.#p.text(
        mark + line,
        x,
        y + ((row - (lines.length - 1) / 2) * LINE_HEIGHT + HALF_CAPITAL * 0.9) * size,
      );
    });
  }

  /** Draws with the origin moved, turned, scaled or faded. */
  within({ x = 0, y = 0, scale = 1, squash = 1, turn = 0, opacity = 1 }: Placement, draw: () => void): void {
    const p = this.#p;
    p.push();
    p.translate(x, y);
    p.rotate(turn);
    p.scale(scale, scale * squash);
    this.#context.globalAlpha *= opacity;
    draw();
    p.pop();
  }

  /** Draws only what falls inside a box. */
  clipped({ x, y, width, height }: Box, draw: () => void): void {
    this.within({}, () => {
      const window = new Path2D();
      window.rect(x, y, width, height);
      this.#context.clip(window);
      draw();
    });
  }

  #colour(name: Colour): p5.Color {
    return this.#colours.get(name) ?? this.#p.color(0);
  }

  #setLettering({ size, colour = 'ink', bold = false }: Lettering): void {
    const p = this.#p;
    p.noStroke();
    p.fill(this.#colour(colour));
    // Each change makes the browser parse the font again.
    if (p.textStyle() !== (bold ? p.BOLD : p.NORMAL)) p.textStyle(bold ? p.BOLD : p.NORMAL);
    if (p.textSize() !== size) p.textSize(size);
  }

  #measure(text: string, bold: boolean): number {
    const key = `${bold}${text}`;
    let width = this.#widths.get(key);
    if (width === undefined) {
      this.#setLettering({ size: MEASURED_SIZE, bold });
      width = this.#p.fontWidth(text) / MEASURED_SIZE;
      if (this.#widths.size >= MOST_WIDTHS) this.#widths.clear();
      this.#widths.set(key, width);
    }
    return width;
  }
}
