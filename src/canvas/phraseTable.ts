// The phrase game's notebook: earlier guesses with their counts, and the draft lined up beneath them.
import { characters } from '../game/letters/text.ts';
import { readNotebook, type Mark } from '../game/notebook.ts';
import type { PastGuess } from '../game/rules/ruleSet.ts';
import type { View } from '../game/view.ts';
import { textDirection } from '../messages/direction.ts';
import { text } from '../platform/say.ts';
import { drawBlanks } from './board.ts';
import { justMissed, progress, type Frame } from './frame.ts';
import { centre, columns, inset, mirrorIfRtl, rows, type Box } from './layout/box.ts';
import { firstRowAt, LINE_SHAPE, phraseGrid, placeCells, type Grid } from './layout/grid.ts';
import { phraseRegions, REST } from './layout/regions.ts';
import type { Colour, Pen } from './pen.ts';
import { oval } from './wobble.ts';

export function drawPhraseGame(pen: Pen, frame: Frame): ReturnType<typeof phraseRegions> {
  const { view, notes, draft, scroll } = frame;
  const grid = phraseGrid(pen.size, view, notes, draft.length);
  const first = firstRowAt(grid, scroll, view.history.length);
  view.history.slice(first, first + grid.rowsInView).forEach((guess, row) => {
    const y = grid.history.y + row * grid.rowHeight;
    drawGuess(pen, view, grid, guess, { ...grid.history, y, height: grid.rowHeight });
  });
  if (first > 0) drawMore(pen, grid, -1);
  if (first + grid.rowsInView < view.history.length) drawMore(pen, grid, 1);
  if (grid.rowsInView > 0) drawRule(pen, grid);
  drawDraftRow(pen, frame, grid);
  const laidOut = phraseRegions(pen.size, view.slots.length, notes, view.history.length);
  const regions = mirrorIfRtl(pen.size, laidOut);
  const { unit, example, message } = regions;
  if (view.history.length === 0) drawExample(pen, view, grid, example, unit);
  pen.write(frame.message, message, { size: unit, colour: justMissed(frame) ? 'miss' : 'ink' });
  return regions;
}

/** Two guesses at another secret, which differ in one letter, marked as the notebook would mark them. */
function drawExample(pen: Pen, view: View, grid: Grid, box: Box, unit: number): void {
  const words = text('notebook.example.guesses');
  const history = words
    .split(' ')
    .map((word, row): PastGuess => ({ kind: 'phrase', letters: characters(word), correct: row + 1 }));
  const slots = history[0]?.letters.map(() => null) ?? [];
  const { card } = columns(box, { start: REST, card: Math.min(box.width, unit * 19), end: REST });
  const { caption, table } = rows(inset(card, card.height * 0.08), { caption: { share: 0.6 }, table: REST });
  pen.card(inset(card, card.height * 0.03), { colour: 'pencil', fill: 'paper', weight: unit * 0.08 });
  const side = table.height / history.length;
  const cell = { width: side, height: side };
  const direction = textDirection(words);
  const small = { ...grid, cell, direction, perLine: slots.length, rowCapacity: slots.length };
  const width = slots.length * side + grid.countWidth;
  history.forEach((guess, row) => {
    const line = { x: centre(box).x - width / 2, y: table.y + row * side, width, height: side };
    drawGuess(pen, { ...view, history, slots }, small, guess, line);
  });
  pen.write(text('notebook.example'), caption, { size: unit * 0.9, colour: 'soft' });
}

function drawGuess(pen: Pen, view: View, grid: Grid, { letters, correct }: PastGuess, row: Box): void {
  const shown =
    letters.length > grid.rowCapacity ? [...letters.slice(0, grid.rowCapacity - 1), '…'] : letters;
  const marks = correct === null ? [] : readNotebook(view).markLetters(letters);
  const count = correct === null ? '–' : `${correct} ✓`;
  placeCells(grid, row, shown).forEach((cell, position) => {
    const mark = marks[position] ?? null;
    const colour = correct === null ? 'soft' : chooseColour(mark, 'soft');
    drawMarkedLetter(pen, shown[position] ?? '', cell, mark, colour);
  });
  const size = Math.min(grid.countWidth * 0.3, grid.cell.height * 0.7);
  pen.write(count, countBox(grid, row), { size, bold: true, colour: correct === null ? 'soft' : 'ink' });
}

/** No row is ever cut, and phones hide scroll bars, so an arrow tells of more guesses above (-1) or below (1). */
function drawMore(pen: Pen, { history, countWidth, cell, isMirrored }: Grid, way: 1 | -1): void {
  const size = countWidth * 0.07;
  const x = history.x + (isMirrored ? size : history.width - size);
  const y = history.y + (way < 0 ? cell.height / 2 : history.height - cell.height / 2);
  const tip = [x, y + way * size * 1.5] as const;
  const stroke = { colour: 'soft', weight: size * 0.35 } as const;
  pen.line([[x - size, y], tip, [x + size, y]], stroke);
  pen.rule([x, y - way * size * 1.5], tip, stroke);
}

/** A line above the draft. Without it, a draft full of proven letters looks like one more guess. */
function drawRule(pen: Pen, { history, draft }: Grid): void {
  const gap = draft.y - history.y - history.height;
  const y = draft.y - gap / 2;
  pen.rule([draft.x, y], [draft.x + draft.width, y], { colour: 'pencil', weight: gap * 0.22 });
}

/** What is typed, and after it the proven letters, waiting faintly in their places. */
function drawDraftRow(pen: Pen, { view, draft, sinceStage }: Frame, grid: Grid): void {
  const notebook = readNotebook(view);
  const length = view.slots.length;
  const typed = draft.slice(0, grid.capacity);
  const letters = [...typed, ...notebook.proven.slice(typed.length)];
  const waiting = letters.slice(typed.length).map((letter): Mark => (letter ? 'proven' : null));
  const marks = [...notebook.markLetters(typed), ...waiting];
  const cells = placeCells(grid, grid.draft, letters);

  drawBlanks(pen, cells.slice(0, length), grid.direction, (_, position) => {
    const drawn = progress(sinceStage, 200, (position / length) * 500);
    return marks[position] === 'proven'
      ? null
      : { colour: position === draft.length ? 'ink' : 'soft', drawn };
  });
  cells.forEach((cell, position) => {
    const letter = letters[position];
    const mark = marks[position] ?? null;
    if (!letter) return;
    const colour = position < length ? chooseColour(mark, 'miss') : 'miss';
    drawMarkedLetter(pen, letter, cell, mark, position < typed.length ? colour : 'soft');
  });
  const fit: Colour = draft.length > length ? 'miss' : draft.length === length ? 'hit' : 'soft';
  pen.write(`${draft.length}/${length}`, countBox(grid, grid.draft), {
    size: grid.countWidth * 0.25,
    colour: fit,
  });
}

function chooseColour(mark: Mark, ruledOut: Colour): Colour {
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

/** A letter of the notebook: ringed if it is proven, and struck through if it is ruled out. */
function drawMarkedLetter(pen: Pen, letter: string, cell: Box, mark: Mark, colour: Colour): void {
  const room = Math.min(cell.width, cell.height / LINE_SHAPE) * (mark === 'proven' ? 0.8 : 0.95);
  // The sign for a space lies on the baseline, where a stroke would miss it.
  const y = letter === ' ' ? cell.y - room * 0.35 : cell.y;
  const tile = { ...cell, x: cell.x + (cell.width - room) / 2, y, width: room };
  pen.glyph(letter === ' ' ? '␣' : letter, tile, colour);
  if (mark === null) return;
  const { width, height } = cell;
  const weight = Math.max(1.2, room * 0.06);
  const { x, y: middle } = centre(cell);
  const [across, down] = [width * 0.48 - weight / 2, height * 0.48 - weight / 2];
  if (mark === 'proven') pen.line(oval([x, middle], across, down), { colour: 'hit', weight });
  // The stroke is level and crosses the whole cell: a short slanted one would turn O into Ø.
  else pen.rule([x - across, middle + weight / 2], [x + across, middle], { colour: 'miss', weight });
}
