// The phrase game's notebook: earlier guesses with their counts, and the draft lined up beneath them.
import type { PastGuess } from '../game/view.ts';
import { message } from '../messages/message.ts';
import { notebookOf, type Mark } from '../solver/notebook.ts';
import { drawBlank } from './board.ts';
import type { Box } from './layout/box.ts';
import { cellsOf, firstRowAt, phraseGrid, type Grid } from './layout/grid.ts';
import { facing } from './layout/mirror.ts';
import { phraseRegions } from './layout/phraseRegions.ts';
import { drawMarkedLetter } from './markedLetter.ts';
import type { Pen } from './pen.ts';
import type { Colour, Notes } from './picture.ts';
import { progress, type Frame } from './timeline.ts';

export function drawPhraseGame(pen: Pen, frame: Frame, notes: Notes): ReturnType<typeof phraseRegions> {
  const { view, draft, scroll } = frame;
  const grid = phraseGrid(pen.size, view, notes, draft.length);
  const first = firstRowAt(grid, scroll, view.history.length);
  view.history.slice(first, first + grid.rowsInView).forEach((guess, row) => {
    const y = grid.history.y + row * grid.rowHeight;
    drawGuess(pen, frame, grid, guess, { ...grid.history, y, height: grid.rowHeight });
  });
  if (first > 0) drawMore(pen, grid, -1);
  if (first + grid.rowsInView < view.history.length) drawMore(pen, grid, 1);
  if (grid.rowsInView > 0) drawRule(pen, grid);
  drawDraftRow(pen, frame, grid);
  return facing(pen.size, phraseRegions(pen.size, view.slots.length, notes));
}

function drawGuess(
  pen: Pen,
  { view, say }: Frame,
  grid: Grid,
  { letters, correct }: PastGuess,
  row: Box,
): void {
  const shown =
    letters.length > grid.rowCapacity ? [...letters.slice(0, grid.rowCapacity - 1), '…'] : letters;
  const marks = correct === null ? [] : notebookOf(view).marksOf(letters);
  const count = correct === null ? say(message('round.wrongLength')) : `${correct} ✓`;
  cellsOf(grid, row, shown).forEach((cell, position) => {
    const mark = marks[position] ?? null;
    const colour = correct === null ? 'soft' : colourOf(mark, 'soft');
    drawMarkedLetter(pen, shown[position] ?? '', cell, mark, colour);
  });
  const size = Math.min(grid.countWidth * 0.3, grid.cell.height * 0.7);
  pen.write(count, countBox(grid, row), {
    size,
    bold: correct !== null,
    colour: correct === null ? 'miss' : 'ink',
  });
}

/** No row is ever cut, and phones hide scroll bars, so an arrow tells of more guesses above (-1) or below (1). */
function drawMore(pen: Pen, { history, countWidth, cell, isMirrored }: Grid, way: 1 | -1): void {
  const size = countWidth * 0.07;
  const x = history.x + (isMirrored ? size : history.width - size);
  const y = history.y + (way < 0 ? cell.height / 2 : history.height - cell.height / 2);
  const arrow = [
    [x - size, y],
    [x, y + way * size * 1.5],
    [x, y - way * size * 1.5],
    [x, y + way * size * 1.5],
    [x + size, y],
  ] as const;
  pen.line(arrow, { colour: 'soft', weight: size * 0.35 });
}

/** Without it, a draft full of proven letters looks like one more guess. */
function drawRule(pen: Pen, { history, draft }: Grid): void {
  const y = history.y + history.height;
  const gap = draft.y - y;
  const path = [
    [history.x, y + gap / 2],
    [history.x + history.width, y + gap / 2],
  ] as const;
  pen.line(path, { colour: 'pencil', weight: gap * 0.22 });
}

/** What is typed, and after it the proven letters, waiting faintly in their places. */
function drawDraftRow(pen: Pen, { view, draft, sinceStage }: Frame, grid: Grid): void {
  const notebook = notebookOf(view);
  const length = view.slots.length;
  const typed = draft.slice(0, grid.capacity);
  const letters = [...typed, ...notebook.proven.slice(typed.length)];
  const marks = notebook.marksOf(typed);

  cellsOf(grid, grid.draft, letters).forEach((cell, position) => {
    const letter = letters[position];
    const mark = position < typed.length ? (marks[position] ?? null) : letter ? 'proven' : null;
    if (position < length && mark !== 'proven') {
      const drawn = progress(sinceStage, 200, (position / length) * 500);
      const colour = position === draft.length ? 'ink' : 'soft';
      drawBlank(pen, cell, grid.direction, { seed: position, colour, drawn });
    }
    if (!letter) return;
    const colour = position < length ? colourOf(mark, 'miss') : 'miss';
    drawMarkedLetter(pen, letter, cell, mark, position < typed.length ? colour : 'soft');
  });
  const fit: Colour = draft.length > length ? 'miss' : draft.length === length ? 'hit' : 'soft';
  pen.write(`${draft.length}/${length}`, countBox(grid, grid.draft), {
    size: grid.countWidth * 0.25,
    colour: fit,
  });
}

function colourOf(mark: Mark, ruledOut: Colour): Colour {
  if (mark === null) return 'ink';
  return mark === 'proven' ? 'hit' : ruledOut;
}

function countBox({ countWidth, cell, isMirrored }: Grid, { x, y, width }: Box): Box {
  return {
    x: x + (isMirrored ? countWidth * 0.16 : width - countWidth * 0.92),
    y,
    width: countWidth * 0.76,
    height: cell.height,
  };
}
