// The right spelling over the try. What the word has is boxed, and what the try has instead is underlined.
import type { Piece } from '../game/correction.ts';
import { directionOf } from '../game/direction.ts';
import { centre, type Box } from './layout/box.ts';
import { fitCorrection, PAIR_HEIGHT } from './layout/spellRegions.ts';
import type { Pen } from './pen.ts';
import { JOINED_SCRIPT } from './writing.ts';

type Side = 'right' | 'typed';

/** The room around a difference, in font sizes. */
const PADDING = 0.3;

export function drawCorrection(pen: Pen, pieces: readonly Piece[], box: Box, largest: number): void {
  const both = textOf(pieces, 'right') + textOf(pieces, 'typed');
  // Columns would tear joined letters apart, and turn the digits of a right-to-left text round.
  const isWhole =
    JOINED_SCRIPT.test(both) ||
    pieces.some(({ right, typed }) => [right, typed].map(directionOf).includes('rtl'));
  const widthOf = (line: readonly Piece[]): number =>
    isWhole
      ? widerOf(pen, textOf(line, 'right'), textOf(line, 'typed')) + PADDING
      : line.reduce((sum, piece) => sum + columnOf(pen, piece), 0);
  const { lines, size } = fitCorrection(pieces, box, largest, widthOf);
  const { x, y } = centre(box);
  lines.forEach((line, index) => {
    const [width, height] = [widthOf(line) * size, (PAIR_HEIGHT / 2) * size];
    const top = y + (index - lines.length / 2) * 2 * height;
    const draw = isWhole ? drawWhole : drawColumns;
    draw(pen, line, 'right', { x: x - width / 2, y: top, width, height }, size);
    draw(pen, line, 'typed', { x: x - width / 2, y: top + height, width, height }, size);
  });
}

const textOf = (pieces: readonly Piece[], side: Side): string => pieces.map((piece) => piece[side]).join('');

const widerOf = (pen: Pen, ...texts: string[]): number =>
  Math.max(...texts.map((text) => pen.measure(text, true)));

const columnOf = (pen: Pen, { right, typed, differs }: Piece): number =>
  widerOf(pen, right, typed, 'i') + (differs ? PADDING : 0.04);

function drawColumns(pen: Pen, line: readonly Piece[], side: Side, row: Box, size: number): void {
  let { x } = row;
  for (const piece of line) {
    const cell = { ...row, x, width: columnOf(pen, piece) * size };
    write(pen, piece[side], side, cell, size);
    if (piece.differs) mark(pen, piece, side, cell, size);
    x += cell.width;
  }
}

function drawWhole(pen: Pen, line: readonly Piece[], side: Side, row: Box, size: number): void {
  const text = textOf(line, side).trimEnd();
  const width = pen.measure(text, true) * size;
  const isFromRight = directionOf(text) === 'rtl';
  const start = isFromRight ? row.x + row.width : row.x;
  const span = (from: number, to: number): Box => ({
    ...row,
    x: isFromRight ? start - to : start + from,
    width: to - from,
  });
  const lengthOf = (count: number): number => {
    const before = textOf(line.slice(0, count), side);
    // A tatweel keeps the last Arabic letter in the shape, and so the width, that it has in the word.
    const joiner = /^\p{sc=Arabic}/u.test(text.slice(before.length)) ? '\u0640' : '';
    return (pen.measure(before + joiner, true) - pen.measure(joiner, true)) * size;
  };
  write(pen, text, side, span(0, width), size);
  line.forEach((piece, index) => {
    if (piece.differs) mark(pen, piece, side, span(lengthOf(index), lengthOf(index + 1)), size);
  });
}

function write(pen: Pen, text: string, side: Side, cell: Box, size: number): void {
  const roomy = { ...cell, x: cell.x - size, width: cell.width + 2 * size };
  pen.write(text.trim(), roomy, { size, bold: true, isOwn: true, colour: side === 'right' ? 'ink' : 'soft' });
}

/** No mark crosses a letter, where it would pass for an accent. A caret shows where something is missing. */
function mark(pen: Pen, piece: Piece, side: Side, { x, y, width, height }: Box, size: number): void {
  const [top, bottom, end, middle] = [y + height * 0.04, y + height * 0.94, x + width, x + width / 2];
  const weight = Math.max(1.5, size * 0.05);
  if (side === 'right') {
    if (piece.right === '') return;
    pen.line(
      [
        [x, top],
        [end, top],
        [end, bottom],
        [x, bottom],
        [x, top],
      ],
      { colour: 'hit', weight },
    );
  } else if (piece.typed === '') {
    const arm = size * 0.16;
    pen.line(
      [
        [middle - arm, bottom],
        [middle, bottom - arm * 1.5],
        [middle + arm, bottom],
      ],
      { colour: 'miss', weight },
    );
  } else {
    pen.line(
      [
        [x, bottom],
        [end, bottom],
      ],
      { colour: 'miss', weight: weight * 1.5 },
    );
  }
}
