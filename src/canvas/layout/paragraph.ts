// p5's own wrapping never breaks Chinese by word, and splits emoji by character.
import { characters } from '../../game/text.ts';
import type { Size } from './box.ts';

export const LINE_HEIGHT = 1.22;

/** The width of a text at font size 1. */
export type Measure = (text: string) => number;

export interface Paragraph {
  readonly lines: readonly string[];
  readonly size: number;
}

/** Wraps a text, and shrinks it from `largest` until it fits the box. */
export function fitParagraph(text: string, box: Size, largest: number, measure: Measure): Paragraph {
  for (let size = Math.min(largest, box.height / LINE_HEIGHT); size > 0.01; size *= 0.93) {
    const room = box.width / size;
    const lines = text.split('\n').flatMap((line) => wrap(line, room, measure));
    const fitsAcross = lines.every((line) => line.width <= room);
    if (fitsAcross && lines.length * size * LINE_HEIGHT <= box.height + 1e-6) {
      return { lines: lines.map((line) => line.text), size };
    }
  }
  return { lines: [], size: 0 };
}

function wrap(text: string, room: number, measure: Measure): { text: string; width: number }[] {
  const lines: { text: string; width: number }[] = [];
  for (const word of text.split(' ')) {
    const pieces = measure(word) > room ? characters(word) : [word];
    pieces.forEach((piece, index) => {
      const line = lines.at(-1);
      const space = index === 0 ? ' ' : '';
      const added = measure(space) + measure(piece);
      if (line && line.width + added <= room) {
        line.text += space + piece;
        line.width += added;
      } else {
        lines.push({ text: piece, width: measure(piece) });
      }
    });
  }
  return lines;
}
