// p5's own wrapping never breaks Chinese by word, and splits emoji by character.
import { characters } from '../../game/text.ts';
import { ISOLATE_MARK, standingAlone } from './bidi.ts';
import type { Size } from './box.ts';

export const LINE_HEIGHT = 1.22;

/** The width of a text at font size 1. */
export type Measure = (text: string) => number;

export interface Paragraph {
  readonly lines: readonly string[];
  /** For each line, whether it ends inside a word. */
  readonly broken: readonly boolean[];
  readonly size: number;
}

interface Line {
  text: string;
  width: number;
  isBroken: boolean;
}

/** The least that a sentence is shrunk to, as a share of its size, to keep a long word in one piece. */
const MOST_SHRUNK = 0.55;

/** The size at which the longest word fits across the box. A word too long for that is left to break. */
export function sizeForWholeWords(text: string, box: Size, largest: number, measure: Measure): number {
  const sizes = text.split(/[ \n]/).map((word) => (box.width / measure(word)) * 0.999);
  return Math.min(largest, ...sizes.filter((size) => size >= largest * MOST_SHRUNK));
}

/** Wraps a text, and shrinks it from `largest` until it fits the box. */
export function fitParagraph(
  text: string,
  box: Size,
  largest: number,
  measure: Measure,
  isFromRight: boolean = false,
): Paragraph {
  for (let size = Math.min(largest, box.height / LINE_HEIGHT); size > 0.01; size *= 0.93) {
    const room = box.width / size;
    const parts = text.split('\n').map((part) => wrap(part, room, measure));
    const lines = parts.flat();
    const fitsAcross = lines.every((line) => line.width <= room);
    if (fitsAcross && lines.length * size * LINE_HEIGHT <= box.height + 1e-6) {
      return {
        lines: parts.flatMap((part) =>
          standingAlone(
            part.map((line) => line.text),
            isFromRight,
          ),
        ),
        broken: lines.map((line) => line.isBroken),
        size,
      };
    }
  }
  return { lines: [], broken: [], size: 0 };
}

function wrap(text: string, room: number, measure: Measure): Line[] {
  const lines: Line[] = [];
  for (const word of text.split(' ')) {
    const pieces = measure(word) > room ? piecesOf(word) : [word];
    pieces.forEach((piece, index) => {
      const line = lines.at(-1);
      const space = index === 0 ? ' ' : '';
      const added = measure(space) + measure(piece);
      if (line && line.width + added <= room) {
        line.text += space + piece;
        line.width += added;
      } else {
        if (line) line.isBroken = index > 0;
        lines.push({ text: piece, width: measure(piece), isBroken: false });
      }
    });
  }
  return lines;
}

/** A word's characters, with the marks of its isolates, which `characters` would drop. */
function piecesOf(word: string): string[] {
  return word.split(ISOLATE_MARK).flatMap((part) => (ISOLATE_MARK.test(part) ? part : characters(part)));
}
