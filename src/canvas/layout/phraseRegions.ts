import type { Notes } from '../picture.ts';
import { rows, type Size } from './box.ts';
import { notesHeights, REST, sheet, type Regions } from './regions.ts';

export function phraseRegions(
  size: Size,
  slots: number,
  notes: Notes,
): Regions<'scene' | 'status' | 'prompt' | 'emoji' | 'notes' | 'board' | 'message'> {
  const page = sheet(size, slots);
  const { unit, side, main } = page;
  const regions = rows(main, {
    prompt: unit * 2,
    ...notesHeights(notes, page),
    board: REST,
    message: unit * 2.4,
    status: side ? 0 : unit * 1.3,
  });
  // A tall canvas gives all its room to the guesses.
  return {
    unit,
    ...regions,
    ...(side ? rows(side, { scene: REST, status: unit * 2.4 }) : { scene: { ...main, height: 0 } }),
  };
}
