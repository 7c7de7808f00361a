// Wraps text to fit a box. p5's own wrapping can't break Chinese, and splits emoji apart.
import { characters } from '../../game/letters/text.ts';
import { textDirection } from '../../messages/direction.ts';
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
    const pieces = measure(word) > room ? splitWord(word) : [word];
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
function splitWord(word: string): string[] {
  return word.split(ISOLATE_MARK).flatMap((part) => (ISOLATE_MARK.test(part) ? part : characters(part)));
}

const [LEFT_TO_RIGHT, RIGHT_TO_LEFT, END] = ['\u2066', '\u2067', '\u2069'];
const RIGHT_TO_LEFT_LINE = '\u202b';

/** A mark that opens or closes an isolate. Splitting by it keeps the marks. */
const ISOLATE_MARK = /([\u2066-\u2069])/;

/**
 * The canvas orders each line by itself, without knowing the lines before it.
 * So this gives each line of one paragraph the paragraph's direction, and reopens the isolates that it continues.
 * Unless `isFromRight`, the first letter decides the direction.
 */
function standingAlone(lines: readonly string[], isFromRight: boolean): string[] {
  const base = isFromRight || textDirection(lines.join('')) === 'rtl' ? RIGHT_TO_LEFT_LINE : '';
  // An isolate's direction is settled while its first letter is still in sight.
  const settled = lines
    .join('\n')
    .replace(/\u2068(?=((?:[^\u2068\u2069]|\u2068[^\u2069]*\u2069)*))/g, (_, words: string) =>
      textDirection(words) === 'rtl' ? RIGHT_TO_LEFT : LEFT_TO_RIGHT,
    );
  const open: string[] = [];
  return settled.split('\n').map((line) => {
    const continued = open.join('') + line;
    for (const mark of line.match(/[\u2066-\u2069]/g) ?? []) {
      if (mark === END) open.pop();
      else open.push(mark);
    }
    return base + continued + END.repeat(open.length);
  });
}
