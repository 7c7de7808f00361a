import { centre, type Box, type Size } from './layout/box.ts';
import type { Page } from './layout/mirror.ts';
import { fitParagraph, LINE_HEIGHT, sizeForWholeWords, type Paragraph } from './layout/paragraph.ts';
import { Letterer } from './letterer.ts';
import type { Colour, Theme } from './picture.ts';
import { Stamps } from './stamps.ts';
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
  /** A player's own words, which run in the direction of their script and not of the interface. */
  readonly isOwn?: boolean;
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

/** What a pen draws on. A p5 sketch is one. */
export interface Paper extends Size {
  readonly drawingContext: unknown;
}

/** Hand-drawn lines and fitted text. It uses p5's `drawingContext`, which is several times quicker than p5's shapes. */
export class Pen {
  readonly #paper: Paper;
  readonly #stamps = new Stamps();
  // `startFrame` sets these.
  #context!: CanvasRenderingContext2D;
  #letterer!: Letterer;
  #theme!: Theme;

  constructor(paper: Paper) {
    this.#paper = paper;
  }

  get size(): Page {
    return { width: this.#paper.width, height: this.#paper.height, isMirrored: this.#theme.isMirrored };
  }

  /** Clears the canvas, so that the page's paper shows through. */
  startFrame(theme: Theme): void {
    this.#prepare(theme);
    this.#context.clearRect(0, 0, this.#paper.width, this.#paper.height);
  }

  line(
    path: readonly Point[],
    { colour = 'ink', weight, fill, drawn = 1, dashed = false, seed = 0 }: Stroke,
  ): void {
    if (drawn <= 0) return;
    const context = this.#context;
    context.beginPath();
    for (const [x, y] of wobble(path, weight * 0.22, seed, drawn)) context.lineTo(x, y);
    if (fill && drawn >= 1) {
      context.fillStyle = this.#colour(fill);
      context.fill();
    }
    context.strokeStyle = this.#colour(colour);
    context.lineWidth = weight;
    if (dashed) context.setLineDash([weight * 1.2, weight * 2.4]);
    context.stroke();
    if (dashed) context.setLineDash([]);
  }

  bar({ x, y, width, height }: Box, colour: Colour): void {
    this.#context.fillStyle = this.#colour(colour);
    this.#context.fillRect(x, y, width, height);
  }

  dot([x, y]: Point, radius: number, colour: Colour = 'ink'): void {
    const context = this.#context;
    context.fillStyle = this.#colour(colour);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  }

  /** One character, as large as its tile allows. */
  glyph(character: string, tile: Box, colour: Colour): void {
    const room = tile.width * 0.9;
    const width = this.#letterer.measure(character, 'bold');
    // A W is squeezed a little before it is shrunk, so that it stays as tall as its neighbours.
    const size = Math.min(tile.width * GLYPH_SIZE, room / width / 0.8);
    const squeeze = Math.min(1, room / (width * size));
    const { x, y } = centre(tile);
    this.#context.fillStyle = this.#colour(colour);
    this.#letterer.write(character, 'bold', [x, y + size * HALF_CAPITAL], size, squeeze);
  }

  /** The width of a text at font size 1. */
  measure(text: string, bold: boolean = false): number {
    return this.#letterer.measure(text, bold ? 'bold' : 'normal');
  }

  /** Text centred in a box, wrapped and shrunk to fit. Returns how it was set. */
  write(
    text: string,
    box: Box,
    { size: largest, colour = 'ink', bold = false, isOwn = false }: Lettering,
  ): Paragraph {
    if (text === '') return { lines: [], broken: [], size: 0 };
    const measure = (piece: string): number => this.measure(piece, bold);
    const paragraph = isOwn
      ? fitParagraph(text, box, largest, measure)
      : fitParagraph(
          text,
          box,
          sizeForWholeWords(text, box, largest, measure),
          measure,
          this.#theme.isMirrored,
        );
    const { lines, size } = paragraph;
    const { x, y } = centre(box);
    this.#context.fillStyle = this.#colour(colour);
    lines.forEach((line, row) => {
      const drop = (row - (lines.length - 1) / 2) * LINE_HEIGHT + HALF_CAPITAL * 0.9;
      this.#letterer.write(line, bold ? 'bold' : 'normal', [x, y + drop * size], size);
    });
    return paragraph;
  }

  /** Draws with the origin moved, turned, scaled or faded. */
  within({ x = 0, y = 0, scale = 1, squash = 1, turn = 0, opacity = 1 }: Placement, draw: () => void): void {
    const context = this.#context;
    this.#letterer.saving(() => {
      context.translate(x, y);
      context.rotate(turn);
      context.scale(scale, scale * squash);
      context.globalAlpha *= opacity;
      draw();
    });
  }

  /** Draws only what falls inside a box. */
  clipped({ x, y, width, height }: Box, draw: () => void): void {
    this.within({}, () => {
      this.#context.beginPath();
      this.#context.rect(x, y, width, height);
      this.#context.clip();
      draw();
    });
  }

  /** Draws something once, from the box's corner as (0, 0), and copies it while its name and size stay the same. */
  stamp(name: string, box: Box, draw: (pen: Pen) => void): void {
    this.#stamps.press(this.#context, name, box, devicePixelRatio, (drawingContext) => {
      const pen = new Pen({ ...box, drawingContext });
      pen.#prepare(this.#theme);
      draw(pen);
    });
  }

  #prepare(theme: Theme): void {
    const context = this.#paper.drawingContext as CanvasRenderingContext2D;
    if (theme !== this.#theme || context !== this.#context) {
      [this.#theme, this.#context] = [theme, context];
      this.#letterer = new Letterer(context, theme.font);
      this.#stamps.clear();
    }
    this.#letterer.forgetFont();
    context.lineCap = context.lineJoin = 'round';
  }

  #colour(name: Colour): string {
    return this.#theme.colours.get(name) ?? 'black';
  }
}
