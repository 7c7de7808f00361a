// A misspelling over the word, each in a labelled row, with what differs marked in both.
import { joinPieces, type Piece } from '../game/spelling.ts';
import { textDirection } from '../messages/direction.ts';
import { text } from '../platform/say.ts';
import { centre, rows, type Box } from './layout/box.ts';
import { LINE_HEIGHT } from './layout/paragraph.ts';
import { REST } from './layout/regions.ts';
import type { Colour, Pen } from './pen.ts';

const SIDES = ['typed', 'right'] as const;
const DIRECTION_MARKS = /[\u202b\u2066-\u2069]/g;

export function drawCorrection(pen: Pen, pieces: readonly Piece[], box: Box, unit: number): void {
  const widest = Math.max(...SIDES.map((side) => pen.measure(joinPieces(pieces, side), true)));
  // A text shrinks to stay on one line, and wraps only where that would make it too small to read.
  const largest = Math.min(unit * 2.8, Math.max(unit * 1.1, (box.width / widest) * 0.96));
  const half = Math.min(box.height / 2, (Math.ceil((widest * largest) / box.width) + 1) * largest + unit);
  const halves = rows(box, { above: REST, typed: half, right: half, below: REST });
  for (const side of SIDES) {
    const { label, word } = rows(halves[side], { label: Math.min(unit * 1.1, half * 0.4), word: REST });
    pen.write(text(`spell.row.${side}`), label, { size: unit * 0.9, colour: 'soft' });
    const whole = joinPieces(pieces, side);
    const { lines, size } = pen.write(whole, word, { size: largest, bold: true, isOwn: true });
    const [height, scale] = [LINE_HEIGHT * size, textDirection(whole) === 'rtl' ? -size : size];
    let end = 0;
    for (const [row, line] of lines.map((each) => each.replace(DIRECTION_MARKS, '')).entries()) {
      const start = whole.indexOf(line, end);
      end = start + line.length;
      const y = centre(word).y + (row - lines.length / 2) * height;
      const edge = centre(word).x - (pen.measure(line, true) / 2) * scale;
      // A space at which the line was broken is marked at its end.
      const findX = (at: number): number => edge + measureStart(pen, `${line} `, at - start) * scale;
      let to = 0;
      for (const piece of pieces) {
        const from = to;
        to += piece[side].length;
        const isOnLine = from <= end && (to > start || (from === start && to === start));
        if (!piece.differs || !isOnLine || (side === 'right' && from === to)) continue;
        const ends = [findX(Math.max(from, start)), findX(to)];
        const x = Math.min(...ends);
        mark(pen, { x, y, width: Math.max(...ends) - x, height }, side === 'right' ? 'hit' : 'miss');
      }
    }
  }
}

/** A tatweel keeps the last Arabic letter in the shape, and so the width, that it has in the word. */
function measureStart(pen: Pen, line: string, length: number): number {
  const joiner = /^\p{sc=Arabic}/u.test(line.slice(length)) ? '\u0640' : '';
  return pen.measure(line.slice(0, length) + joiner, true) - pen.measure(joiner, true);
}

/** No line crosses a letter, where it would pass for an accent. A caret shows where something is missing. */
function mark(pen: Pen, span: Box, colour: Colour): void {
  const { x, y, width, height } = span;
  const [bottom, arm] = [y + height, height * 0.1];
  const stroke = { colour, weight: Math.max(1.5, height * 0.05) };
  if (width > 0) {
    pen.card(span, { colour, fill: colour, opacity: 0.18, weight: 0 });
    pen.rule([x, bottom], [x + width, bottom], stroke);
  } else for (const foot of [x - arm, x + arm]) pen.rule([foot, bottom + arm], [x, bottom - arm], stroke);
}
