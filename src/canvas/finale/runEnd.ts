// The end of a run: its score, the best to beat, and how each word went.
import type { Finale, RunEnd } from '../../play/finale.ts';
import { columns, type Box } from '../layout/box.ts';
import { runRegions } from '../layout/runRegions.ts';
import { facing } from '../layout/mirror.ts';
import type { Lettering, Pen } from '../pen.ts';
import { progress, type Frame } from '../timeline.ts';
import { drawPlayer, drawStar } from './wellDone.ts';

export function drawRunEnd(pen: Pen, frame: Frame, { verdict, guessed }: Finale, run: RunEnd): void {
  const { sinceStage, say } = frame;
  const { lines, ...laidOut } = runRegions(pen.size, run.words.length);
  const { unit, scene, score, best, rule } = facing(pen.size, laidOut);
  drawPlayer(pen, frame, scene, guessed.includes(true));
  pen.write(say(verdict), score, { size: unit * 2.6, bold: true });
  const { isBest } = run;
  pen.write(say(run.againstBest), best, { size: unit * 1.2, bold: isBest, colour: isBest ? 'hit' : 'ink' });
  pen.write(say(run.rule), rule, { size: unit * 0.8, colour: 'soft' });

  lines.forEach((line, index) => {
    const played = run.words[index];
    if (!played) return;
    const cells = columns(line, {
      star: line.height,
      word: { share: 1 },
      gap: unit * 0.4,
      how: { share: 0.9 },
      points: unit * 2.4,
    });
    const { star, points } = facing(pen.size, cells);
    const colour = guessed[index] ? 'ink' : 'miss';
    const size = Math.min(unit * 1.3, line.height * 0.7);
    drawStar(pen, star, guessed[index] ? progress(sinceStage, 300, 300 + index * 240) : 0, 0.34);
    writeFromStart(pen, played.word, cells.word, { size, bold: true, isOwn: true, colour });
    writeFromStart(pen, say(played.how), cells.how, { size: size * 0.7, colour: 'soft' });
    pen.write(String(played.points), points, { size, bold: true, colour });
  });
}

/** The pen centres its text, so it is given a box no wider than the text. */
function writeFromStart(pen: Pen, text: string, box: Box, lettering: Lettering): void {
  const width = Math.min(box.width, pen.measure(text, lettering.bold) * lettering.size + 2);
  const size = lettering.isOwn ? (width - 2) / pen.measure(text, lettering.bold) : lettering.size;
  pen.write(text, facing(pen.size, { box: { ...box, width } }).box, { ...lettering, size });
}
