import { drawConfetti } from '../confetti.ts';
import { sheet } from '../layout/regions.ts';
import type { Pen } from '../pen.ts';
import { badgeOf } from '../teams.ts';
import type { Frame } from '../timeline.ts';
import type { Finale } from '../../play/finale.ts';
import { drawPodium, FANFARE } from './podium.ts';
import { drawRunEnd } from './runEnd.ts';
import { drawWellDone } from './wellDone.ts';

/** The last reveal of a match or a run: how it all came out. */
export function drawFinale(pen: Pen, frame: Frame, finale: Finale): void {
  const { unit } = sheet(pen.size, 0);
  if (finale.run) {
    drawRunEnd(pen, frame, finale, finale.run);
    if (finale.run.isBest) drawConfetti(pen, frame.sinceStage, unit);
    return;
  }
  if (finale.placings.length === 0) {
    drawWellDone(pen, frame, finale);
    if (finale.guessed.includes(true)) drawConfetti(pen, frame.sinceStage, unit);
    return;
  }
  drawPodium(pen, frame, finale);
  const inks = finale.placings.filter(({ place }) => place === 1).map(({ team }) => badgeOf(team).colour);
  for (const delay of [0, 600]) {
    drawConfetti(pen, frame.sinceStage - FANFARE - delay, unit * 1.3, [...inks, 'gold']);
  }
}
