// The end of a run: its score, the best to beat, and how each word went.
import { drawConfetti, drawPlayer, drawStar } from '../../canvas/celebration.ts';
import { progress, type Frame } from '../../canvas/frame.ts';
import { columns, mirrorIfRtl, rows, type Box } from '../../canvas/layout/box.ts';
import { REST, sheet } from '../../canvas/layout/regions.ts';
import type { Lettering, Pen } from '../../canvas/pen.ts';
import { say } from '../../platform/say.ts';
import type { RunEnd } from './score.ts';

export function drawRunEnd(pen: Pen, frame: Frame, run: RunEnd): void {
  const { sinceStage } = frame;
  const { unit, side, main } = sheet(pen.size, 0);
  const height = Math.min(unit * 2.1, (main.height - unit * 7) / run.words.length);
  const { above, score, best, list, rule } = rows(main, {
    above: REST,
    score: unit * 3.2,
    best: unit * 2,
    list: height * run.words.length,
    rule: unit * 1.8,
    below: side ? REST : 0,
  });
  const { scene } = mirrorIfRtl(pen.size, { scene: side ?? above });
  const isGlad = run.words.some(({ isWon }) => isWon);
  drawPlayer(pen, frame, scene, isGlad);
  pen.write(say(run.verdict), score, { size: unit * 2.6, bold: true });
  const { isBest } = run;
  pen.write(say(run.againstBest), best, { size: unit * 1.2, bold: isBest, colour: isBest ? 'hit' : 'ink' });
  pen.write(say(run.rule), rule, { size: unit * 0.8, colour: 'soft' });

  run.words.forEach((played, index) => {
    const line = { ...list, y: list.y + index * height, height };
    const cells = columns(line, {
      star: height,
      word: { share: 1 },
      gap: unit * 0.4,
      how: { share: 0.9 },
      points: unit * 2.4,
    });
    const { star, points } = mirrorIfRtl(pen.size, cells);
    const colour = played.isWon ? 'ink' : 'miss';
    const size = Math.min(unit * 1.3, height * 0.7);
    drawStar(pen, star, played.isWon ? progress(sinceStage, 300, 300 + index * 240) : 0, 0.34);
    writeFromStart(pen, played.word, cells.word, { size, bold: true, isOwn: true, colour });
    writeFromStart(pen, say(played.how), cells.how, { size: size * 0.7, colour: 'soft' });
    pen.write(String(played.points), points, { size, bold: true, colour });
  });
  if (isBest) drawConfetti(pen, sinceStage, scene);
}

/** The pen centres its text, so it is given a box no wider than the text. */
function writeFromStart(pen: Pen, text: string, box: Box, lettering: Lettering): void {
  const width = Math.min(box.width, pen.measure(text, lettering.bold) * lettering.size + 2);
  const size = lettering.isOwn ? (width - 2) / pen.measure(text, lettering.bold) : lettering.size;
  pen.write(text, mirrorIfRtl(pen.size, { box: { ...box, width } }).box, { ...lettering, size });
}
