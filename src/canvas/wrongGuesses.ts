import { writeWords } from './breaks.ts';
import type { Regions } from './layout/regions.ts';
import { placeTiles } from './layout/tiles.ts';
import type { Pen } from './pen.ts';
import { wrongWordsOf } from './picture.ts';
import { progress, type Frame } from './timeline.ts';

/** They are not struck through: that would turn O into Ø and L into Ł. */
export function drawWrongGuesses(
  pen: Pen,
  { view, before, sinceMove }: Frame,
  { wrong, wrongWords, unit }: Regions<'wrong' | 'wrongWords'>,
): void {
  const letters = { slots: view.wrong, direction: view.direction, counterflow: [], isList: true };
  for (const tile of placeTiles(letters, wrong, Infinity, unit * 1.4)) {
    const opacity = tile.index < before.wrong.length ? 1 : progress(sinceMove, 250);
    pen.glyph(view.wrong[tile.index] ?? '', tile, 'miss', opacity);
  }
  const lettering = { size: unit * 0.9, bold: true, colour: 'miss' } as const;
  writeWords(pen, wrongWordsOf(view).join(', '), wrongWords, lettering, unit * 0.7);
}
