import type { Piece } from '../../game/correction.ts';
import type { Notes } from '../picture.ts';
import { rows, type Size } from './box.ts';
import { notesHeights, REST, sheet, type Regions } from './regions.ts';

/** The clue comes first. The figure stands beside it on a wide canvas, and a tall one has none. */
export function spellRegions(
  size: Size,
  notes: Notes,
): Regions<'scene' | 'status' | 'prompt' | 'emoji' | 'notes' | 'draft' | 'message'> {
  const page = sheet(size, 0);
  const { unit, side, main } = page;
  const above = {
    prompt: unit * 2,
    emoji: { share: notes.emoji ? 1.3 : 0 },
    notes: notes.text && !notes.emoji ? REST : notesHeights(notes, page).notes,
    draft: REST,
    message: unit * 2.2,
  };
  return side
    ? { unit, ...rows(side, { scene: REST, status: unit * 2.4 }), ...rows(main, above) }
    : { unit, ...rows(main, { scene: 0, ...above, status: unit * 1.6 }) };
}

/** The height of a line of a correction, with the word over the try, in font sizes. */
export const PAIR_HEIGHT = 3;

/** Breaks a correction at the spaces that the word and the try share, and shrinks it until it fits. */
export function fitCorrection(
  pieces: readonly Piece[],
  box: Size,
  largest: number,
  widthOf: (pieces: readonly Piece[]) => number,
): { lines: Piece[][]; size: number } {
  const words: Piece[][] = [[]];
  for (const piece of pieces) {
    words.at(-1)?.push(piece);
    if (!piece.differs && piece.right.endsWith(' ')) words.push([]);
  }
  for (let size = largest; size > 0.01; size *= 0.93) {
    const fits = (line: readonly Piece[]): boolean => widthOf(line) * size <= box.width;
    const lines: Piece[][] = [];
    for (const word of words) {
      const line = lines.at(-1);
      if (line && fits([...line, ...word])) line.push(...word);
      else lines.push([...word]);
    }
    if (lines.length * PAIR_HEIGHT * size <= box.height && lines.every(fits)) return { lines, size };
  }
  return { lines: [], size: 0 };
}
