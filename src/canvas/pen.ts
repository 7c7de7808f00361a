import type p5 from 'p5';
import { centre, type Box } from './layout/box.ts';
import type { Page } from './layout/mirror.ts';
import { fitParagraph, LINE_HEIGHT, sizeForWholeWords, type Paragraph } from './layout/paragraph.ts';
import type { Colour, Theme } from './picture.ts';
import { dashes, wobble, type Point } from './wobble.ts';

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
const SET_SIZE = 100;

/** A letter's font size over the width of its tile, and half a capital's height over the font size. */
const GLYPH_SIZE = 0.94;
const HALF_CAPITAL = 0.36;

/** What p5 lacks: the theme's colours, hand-drawn lines, and text that fits a box. It leaves p5's settings as they were. */
export class Pen {
  readonly p: p5;
  readonly size: Page;
  readonly #theme: Theme;

  constructor(p: p5, theme: Theme) {
    this.p = p;
    this.size = { width: p.width, height: p.height, isMirrored: theme.isMirrored };
    this.#theme = theme;
  }

  /** One of the theme's colours, for `p.fill` or `p.stroke`. */
  colour(name: Colour, opacity: number = 1): p5.Color {
    const colour = this.p.color(this.#theme.colours.get(name) ?? 'black');
    if (opacity < 1) colour.setAlpha(opacity * 255);
    return colour;
  }

  /** A line through the points of a path, by an unsteady hand. */
  line(path: readonly Point[], stroke: Stroke): void {
    const { p } = this;
    const { weight, colour = 'ink', fill, opacity, drawn = 1, dashed = false, seed = 0 } = stroke;
    if (drawn <= 0) return;
    const points = wobble(path, weight * 0.22, seed, drawn);
    p.push();
    p.strokeWeight(weight);
    if (fill && drawn >= 1) p.fill(this.colour(fill, opacity));
    else p.noFill();
    if (dashed) p.noStroke();
    else p.stroke(this.colour(colour, opacity));
    p.beginShape();
    for (const [x, y] of points) p.vertex(x, y);
    p.endShape();
    if (dashed) {
      p.stroke(this.colour(colour, opacity));
      for (const [from, to] of dashes(points, weight * 1.2, weight * 2.4)) p.line(...from, ...to);
    }
    p.pop();
  }

  /** One character, as large as its tile allows. */
  glyph(character: string, tile: Box, colour: Colour, opacity: number = 1): void {
    const { p } = this;
    p.push();
    const room = tile.width * 0.9;
    const width = this.#useFont(true)(character);
    // A W is squeezed a little before it is shrunk, so that it stays as tall as its neighbours.
    const size = Math.min(tile.width * GLYPH_SIZE, room / width / 0.8);
    const { x, y } = centre(tile);
    p.translate(x, y);
    p.scale(Math.min(size, room / width) / SET_SIZE, size / SET_SIZE);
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
    const measure = this.#useFont(bold);
    const largest = isOwn ? lettering.size : sizeForWholeWords(text, box, lettering.size, measure);
    const paragraph = fitParagraph(text, box, largest, measure, !isOwn && this.#theme.isMirrored);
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
    this.p.push();
    const width = this.#useFont(bold)(text);
    this.p.pop();
    return width;
  }

  /** Gives a function that measures text in the font, at size 1. */
  #useFont(bold: boolean): (text: string) => number {
    const { p } = this;
    p.noStroke();
    p.textSize(SET_SIZE);
    if (bold) p.textStyle(p.BOLD);
    return (text) => p.fontWidth(text) / SET_SIZE;
  }
}
