import type p5 from 'p5';
import { centre, type Box, type Page } from './layout/box.ts';
import { fitParagraph, LINE_HEIGHT, sizeForWholeWords, type Paragraph } from './layout/paragraph.ts';
import { dashes, wobble, type Point } from './wobble.ts';

/**
 * A colour of the style sheets. All but `paper`, `pencil`, `gold` and `backing` are legible as text.
 * Any other CSS variable is given by its whole name, such as `--desk`.
 */
export type Colour =
  'paper' | 'pencil' | 'gold' | 'backing' | 'ink' | 'soft' | 'hit' | 'miss' | 'warn' | `--${string}`;

export interface Theme {
  readonly readColour: (name: Colour) => string;
  /** A CSS font stack, so that the browser shapes every script. */
  readonly font: string;
  /** The interface reads from the right. */
  readonly isMirrored: boolean;
}

export interface Stroke {
  readonly weight: number;
  readonly colour?: Colour;
  readonly fill?: Colour;
  readonly opacity?: number;
  /** How much of the line is there yet, from 0 to 1. */
  readonly drawn?: number;
  readonly dashed?: boolean;
  /** Picks the wobble. */
  readonly seed?: number;
}

export interface Lettering {
  readonly size: number;
  readonly colour?: Colour;
  readonly opacity?: number;
  readonly bold?: boolean;
  /** A player's own words, which run in the direction of their script and not of the interface. */
  readonly isOwn?: boolean;
}

/** Text is set at this size and then scaled, so that it is as wide as it was measured to be. */
export const SET_SIZE = 100;

/** The kept widths are forgotten at this many, so that a long session does not grow. */
const MOST_WIDTHS = 500;

/** A letter's font size over the width of its tile, and half a capital's height over the font size. */
const GLYPH_SIZE = 0.97;
const HALF_CAPITAL = 0.36;

/**
 * What p5 lacks: the theme's colours, hand-drawn lines, and text that fits a box. It leaves p5's settings as they were.
 * Changing the font is slow, so it expects bold text of `SET_SIZE`. It keeps colours and widths between frames.
 */
export class Pen {
  readonly p: p5;
  readonly theme: Theme;
  readonly #colours = new Map<Colour, p5.Color>();
  readonly #widths = new Map<string, number>();

  constructor(p: p5, theme: Theme) {
    this.p = p;
    this.theme = theme;
  }

  get size(): Page {
    return { width: this.p.width, height: this.p.height, isMirrored: this.theme.isMirrored };
  }

  /** One of the theme's colours, for `p.fill` or `p.stroke`. */
  colour(name: Colour, opacity: number = 1): p5.Color {
    const { p } = this;
    const colour = this.#colours.get(name) ?? p.color(this.theme.readColour(name));
    this.#colours.set(name, colour);
    return opacity < 1 ? p.color(p.red(colour), p.green(colour), p.blue(colour), opacity * 255) : colour;
  }

  /** A line through the points of a path, wobbling as if drawn by hand. */
  line(path: readonly Point[], stroke: Stroke): void {
    const { weight, drawn = 1, dashed = false, seed = 0 } = stroke;
    if (drawn <= 0) return;
    const points = wobble(path, weight * 0.22, seed, drawn);
    if (dashed) this.segments(dashes(points, weight * 1.2, weight * 2.4).flat(), stroke);
    else this.#trace(points, drawn < 1 ? { ...stroke, fill: undefined } : stroke);
  }

  /** A straight line between each pair of points. As one shape, they cost far less than a `p.line` each. */
  segments(ends: readonly Point[], stroke: Stroke): void {
    this.#trace(ends, stroke, this.p.LINES);
  }

  #trace(points: readonly Point[], stroke: Stroke, kind?: p5['LINES']): void {
    const { p } = this;
    p.push();
    this.#useStroke(stroke);
    p.beginShape(kind);
    for (const [x, y] of points) p.vertex(x, y);
    p.endShape();
    p.pop();
  }

  /** A hand-drawn straight line. */
  rule(from: Point, to: Point, stroke: Stroke): void {
    this.line([from, to], stroke);
  }

  /** A box with round corners. */
  card({ x, y, width, height }: Box, stroke: Stroke): void {
    this.p.push();
    this.#useStroke(stroke);
    this.p.rect(x, y, width, height, stroke.weight * 2);
    this.p.pop();
  }

  #useStroke({ weight, colour = 'ink', fill, opacity }: Stroke): void {
    const { p } = this;
    p.strokeWeight(weight);
    p.stroke(this.colour(colour, opacity));
    if (fill) p.fill(this.colour(fill, opacity));
    else p.noFill();
  }

  /** One character, as large as its tile allows. */
  glyph(character: string, tile: Box, colour: Colour, opacity: number = 1): void {
    const { p } = this;
    p.push();
    const room = tile.width * 0.9;
    const width = this.measure(character, true);
    // A W is squeezed a little before it is shrunk, so that it stays as tall as its neighbours.
    const size = Math.min(tile.width * GLYPH_SIZE, room / width / 0.8);
    const { x, y } = centre(tile);
    p.translate(x, y);
    p.scale(Math.min(size, room / width) / SET_SIZE, size / SET_SIZE);
    p.noStroke();
    p.fill(this.colour(colour, opacity));
    p.text(character, 0, HALF_CAPITAL * SET_SIZE);
    p.pop();
  }

  /** Text centred in a box, wrapped and shrunk to fit. Returns how it was set. */
  write(text: string, box: Box, lettering: Lettering): Paragraph {
    const { p } = this;
    const { colour = 'ink', opacity, bold = false, isOwn = false } = lettering;
    if (text === '') return { lines: [], broken: [], size: 0 };
    p.push();
    p.noStroke();
    if (!bold) p.textStyle(p.NORMAL);
    const measure = (part: string): number => this.measure(part, bold);
    const largest = isOwn ? lettering.size : sizeForWholeWords(text, box, lettering.size, measure);
    const paragraph = fitParagraph(text, box, largest, measure, !isOwn && this.theme.isMirrored);
    const { x, y } = centre(box);
    p.translate(x, y);
    p.scale(paragraph.size / SET_SIZE);
    p.fill(this.colour(colour, opacity));
    paragraph.lines.forEach((line, row, { length }) => {
      p.text(line, 0, ((row - (length - 1) / 2) * LINE_HEIGHT + HALF_CAPITAL * 0.9) * SET_SIZE);
    });
    p.pop();
    return paragraph;
  }

  /** The width of a text at font size 1. */
  measure(text: string, bold: boolean = false): number {
    const { p } = this;
    const style = bold ? p.BOLD : p.NORMAL;
    const known = this.#widths.get(style + text);
    if (known !== undefined) return known;
    p.push();
    p.textStyle(style);
    const width = p.fontWidth(text) / SET_SIZE;
    p.pop();
    if (this.#widths.size >= MOST_WIDTHS) this.#widths.clear();
    this.#widths.set(style + text, width);
    return width;
  }
}
