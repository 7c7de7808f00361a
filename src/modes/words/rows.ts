// Two players' guesses, one row above the other, turn by turn.
import { progress, type Frame } from '../../canvas/frame.ts';
import { columns, mirrorIfRtl, rows, type Box } from '../../canvas/layout/box.ts';
import { REST } from '../../canvas/layout/regions.ts';
import type { Pen } from '../../canvas/pen.ts';
import { countMisses, type Facts } from '../../game/view.ts';
import { message, type Message } from '../../messages/message.ts';
import { say } from '../../platform/say.ts';
import { describeSlips } from './record.ts';

export interface Call {
  readonly letters: string;
  readonly isHit: boolean;
}

export interface LetterRow {
  readonly who: Message;
  /** As "2 misses". */
  readonly how: Message;
  readonly calls: readonly Call[];
}

/** In units. */
const WIDTH = { label: 6.2, call: 1.9 };

export function makeRow(who: Message, view: Facts): LetterRow {
  const calls = view.history.map(({ letters, correct }) => ({ letters: letters.join(''), isHit: !!correct }));
  const slips = describeSlips(countMisses(view), view.hintCount);
  return { who, how: view.outcome === 'won' ? slips : message('run.how.lost'), calls };
}

/** For a screen reader. */
export function readRow({ who, how, calls }: LetterRow): Message {
  return message('par.reading', { who, how, letters: calls.map(({ letters }) => letters) });
}

/** It fits `Drawing.underWord`, and takes a box that has been mirrored already. */
export function drawRows(pen: Pen, frame: Frame, all: readonly LetterRow[], box: Box, unit: number): void {
  const most = Math.max(1, ...all.map(({ calls }) => calls.length));
  const widest = Math.max(WIDTH.label, ...all.map(({ who }) => pen.measure(say(who), true)));
  const labelWidth = Math.min(widest * unit, box.width * 0.42);
  const gap = unit * 0.4;
  const step = Math.min(WIDTH.call * unit, (box.width - labelWidth - gap) / most);
  const height = box.height / all.length;

  all.forEach(({ who, how, calls }, row) => {
    const line = { ...box, y: box.y + row * height, height };
    const { label, letters } = mirrorIfRtl(
      { ...pen.size, width: 2 * box.x + box.width },
      columns(line, { start: REST, label: labelWidth, gap, letters: step * most, end: REST }),
    );
    const half = Math.min(unit * 1.15, height / 2);
    const { name, count } = rows(label, { above: REST, name: half, count: half, below: REST });
    pen.write(say(who), name, { size: unit * 0.9, bold: true });
    pen.write(say(how), count, { size: unit * 0.75, colour: 'soft' });

    calls.forEach((call, turn) => {
      const place = frame.view.direction === 'rtl' ? most - 1 - turn : turn;
      const cell = { ...letters, x: letters.x + place * step, width: step };
      drawCall(pen, call, cell, progress(frame.sinceStage, 200, 300 + turn * 70));
    });
  });
}

/** A hit stands on a dash, as on the board, so that colour is not the only sign. */
function drawCall(pen: Pen, { letters, isHit }: Call, cell: Box, opacity: number): void {
  const colour = isHit ? 'hit' : 'miss';
  const width = cell.width * 0.8;
  const tile = { ...cell, x: cell.x + cell.width * 0.1, width };
  // A try at the whole word shows by its first letter.
  pen.glyph(letters.replace(/^(\p{L}\p{M}*)\p{L}.*/u, '$1…'), tile, colour, opacity);
  if (!isHit) return;
  const y = cell.y + cell.height / 2 + width * 0.55;
  const dash = [
    [tile.x, y],
    [tile.x + width, y],
  ] as const;
  pen.line(dash, { weight: Math.max(1.5, width * 0.08), colour, opacity, seed: cell.x });
}
