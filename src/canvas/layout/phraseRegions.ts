import type { Notes } from '../picture.ts';
import { rows, type Size } from './box.ts';
import { notesHeights, REST, sheet, type Regions } from './regions.ts';

/** The guesses come first: the scene stands beside them on a wide canvas, and a tall one has none. */
export function phraseRegions(
  size: Size,
  slots: number,
  notes: Notes,
): Regions<'scene' | 'status' | 'prompt' | 'emoji' | 'notes' | 'board' | 'key' | 'message'> {
  const page = sheet(size, slots);
  const { unit, side, main } = page;
  const heights = notesHeights(notes, page);
  if (side) {
    return {
      unit,
      ...rows(side, { emoji: heights.emoji, scene: REST, status: unit * 2.4 }),
      ...rows(main, {
        prompt: unit * 1.5,
        notes: heights.notes * 0.8,
        board: REST,
        key: unit * 1.1,
        message: unit * 1.7,
      }),
    };
  }
  return {
    unit,
    ...rows(main, {
      scene: 0,
      prompt: unit * 1.5,
      emoji: heights.emoji * 0.8,
      notes: heights.notes,
      board: REST,
      key: unit * 1.4,
      message: unit * 2.2,
      status: unit * 1.3,
    }),
  };
}
