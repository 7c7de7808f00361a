// How a day ends: who won, the word, both rows of letters, and the days so far.
import { drawConfetti } from '../../canvas/celebration.ts';
import { progress, type Frame } from '../../canvas/frame.ts';
import { columns, inset, mirrorIfRtl, rows, type Box } from '../../canvas/layout/box.ts';
import { REST, sheet } from '../../canvas/layout/regions.ts';
import type { Pen } from '../../canvas/pen.ts';
import { drawScene } from '../../canvas/scenes/index.ts';
import { say } from '../../platform/say.ts';
import { drawRows } from '../words/rows.ts';
import type { Bar, Standing } from './contest.ts';
import type { Ending } from './mode.ts';

export function drawEnding(pen: Pen, frame: Frame, ending: Ending, { streak, bars }: Standing): void {
  const { unit, side, main, far } = sheet(pen.size, 0);
  const { verdict, remark, isWon } = ending;
  const { top, bottom, ...middle } = rows(main, {
    top: side ? 0 : { share: 1.5 },
    verdict: verdict ? unit * 2.4 : 0,
    remark: remark ? unit * 1.3 : 0,
    contest: { share: ending.rows.length * 0.6 },
    word: side ? { share: verdict ? 0.6 : 1 } : 0,
    message: unit * 2.4,
    bottom: side ? 0 : unit * 3.4,
  });
  const upper = side ? { figure: side } : columns(top, { figure: REST, word: { share: 1.3 } });
  const { figure, word, ...parts } = { ...middle, ...upper };
  const { chart, days } = far
    ? rows(inset(far, unit), { above: REST, days: unit * 2.2, chart: unit * 4.2, below: REST })
    : columns(bottom, { days: { share: streak ? 0.8 : 0.3 }, chart: { share: 1.2 } });
  const boxes = mirrorIfRtl(pen.size, {
    ...parts,
    ...rows(figure, { scene: REST, status: unit * 1.8 }),
    ...rows(word, { secret: REST, clue: { share: frame.notes.emoji ? 1 : 0.7 } }),
    ...rows(days, { above: REST, streak: unit * 1.6, below: REST }),
  });
  if (isWon) drawConfetti(pen, frame.sinceStage, boxes.scene);
  drawScene(pen, frame, boxes.scene);
  const colour = frame.view.outcome === 'won' ? 'hit' : 'miss';
  pen.write(frame.headline, boxes.status, { size: unit * 1.3, bold: true, colour });
  pen.write(say(verdict), boxes.verdict, { size: unit * 1.9, bold: true, colour: isWon ? 'hit' : 'ink' });
  pen.write(say(remark), boxes.remark, { size: unit });
  const secret = (frame.view.secret ?? '').toLocaleUpperCase(frame.view.language);
  pen.write(secret, boxes.secret, { size: unit * (verdict ? 1.7 : 3), bold: true });
  const { emoji, text } = frame.notes;
  pen.write(emoji || text, boxes.clue, { size: unit * (emoji ? 2.4 : 0.85), colour: 'soft' });
  drawRows(pen, frame, ending.rows, boxes.contest, unit * (side ? 1.3 : 0.95));
  pen.write(frame.message, boxes.message, { size: unit * 0.85, colour: 'soft' });
  pen.write(say(streak), boxes.streak, { size: unit * 1.3, bold: true });
  drawChart(pen, bars, chart, progress(frame.sinceStage, 500, 900));
}

/** `box` is not mirrored yet. `grown` goes from 0 to 1. */
function drawChart(pen: Pen, bars: readonly Bar[], box: Box, grown: number): void {
  const most = Math.max(1, ...bars.map(({ days }) => days));
  const height = box.height / 3;
  bars.forEach(({ label, days, colour }, row) => {
    const line = { ...box, y: box.y + (row + (3 - bars.length) / 2) * height, height };
    const length = (box.width * 0.4 * days * grown) / most;
    const cells = { name: box.width * 0.44, count: box.width * 0.14, bar: length };
    const { name, count, bar } = mirrorIfRtl(pen.size, columns(line, cells));
    pen.write(say(label), name, { size: height * 0.68 });
    pen.write(String(days), count, { size: height * 0.75, bold: true, colour });
    const path = [bar.x, bar.x + length].map((x) => [x, bar.y + height / 2] as const);
    if (length > 0) pen.line(path, { weight: height * 0.4, colour, seed: row });
  });
}
