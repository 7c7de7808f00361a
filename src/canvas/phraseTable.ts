import { message } from '../messages/message.ts';
import { drawBlank, drawTyped } from './board.ts';
import type { Box } from './layout/box.ts';
import { cellAt, phraseGrid, type Grid } from './layout/grid.ts';
import { phraseRegions } from './layout/phraseRegions.ts';
import type { Pen } from './pen.ts';
import type { Colour, Notes } from './picture.ts';
import { shaking } from './shaking.ts';
import { justMissed, progress, type Frame } from './timeline.ts';

export function drawPhraseGame(pen: Pen, frame: Frame, notes: Notes): ReturnType<typeof phraseRegions> {
  const regions = phraseRegions(pen.size, frame.view.slots.length, notes);
  const grid = phraseGrid(pen.size, frame.view, notes, frame.draft.length);
  shaking(pen, frame, justMissed(frame), regions.unit, () => drawPhraseTable(pen, frame, grid));
  return regions;
}

/** The earlier guesses with their counts, and the draft lined up beneath them. */
function drawPhraseTable(pen: Pen, frame: Frame, grid: Grid): void {
  drawHistory(pen, frame, grid);
  const { view, draft } = frame;
  const length = view.slots.length;
  for (let position = 0; position < Math.min(grid.capacity, Math.max(length, draft.length)); position++) {
    const cell = cellAt(grid, view, grid.draft.y, position);
    const given = view.slots[position];
    const drawn = progress(frame.sinceStage, 200, (position / length) * 500);
    if (position < length) drawBlank(pen, cell, position, position === draft.length ? 'ink' : 'soft', drawn);
    if (position < draft.length) drawTyped(pen, frame, position, cell, position < length ? 'ink' : 'miss');
    else if (given) pen.glyph(given === ' ' ? '␣' : given, cell, 'hit');
  }
  const fit: Colour = draft.length > length ? 'miss' : draft.length === length ? 'hit' : 'soft';
  pen.write(`${draft.length}/${length}`, countBox(grid, grid.draft.y), {
    size: grid.countWidth * 0.27,
    colour: fit,
  });
}

function drawHistory(pen: Pen, { view, scroll, say }: Frame, grid: Grid): void {
  const window = grid.history;
  const best = Math.max(1, ...view.history.map(({ correct }) => correct ?? 0));
  let bottom = window.y - scroll;
  pen.clipped(window, () => {
    view.history.forEach(({ letters, correct }, index) => {
      const top = bottom;
      bottom += grid.heights[index] ?? 0;
      if (bottom < window.y || top > window.y + window.height) return;
      letters.forEach((letter, position) => {
        const cell = cellAt(grid, view, top, position);
        if (cell.y + cell.height < window.y || cell.y > window.y + window.height) return;
        pen.glyph(letter === ' ' ? '·' : letter, cell, 'soft');
      });
      const box = countBox(grid, top);
      if (correct === null) {
        pen.write(say(message('round.wrongLength')), box, { size: grid.countWidth * 0.2, colour: 'miss' });
      } else {
        pen.write(`${correct} ✓`, box, {
          size: grid.countWidth * 0.36,
          bold: true,
          colour: correct === best ? 'hit' : 'ink',
        });
      }
    });
  });
}

function countBox({ draft, countWidth, cell }: Grid, y: number): Box {
  return { x: draft.x + draft.width - countWidth * 0.95, y, width: countWidth * 0.85, height: cell.height };
}
