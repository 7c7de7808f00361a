// Stage 1 of `spell`: the clue, and one line to write on, which tells nothing of the word's length.
import { tidy } from '../game/text.ts';
import { writeWords } from './breaks.ts';
import { centre } from './layout/box.ts';
import { facing } from './layout/mirror.ts';
import { spellRegions } from './layout/spellRegions.ts';
import type { Pen } from './pen.ts';
import { drawPictureClue } from './pictureClue.ts';
import { drawScene } from './scenes/index.ts';
import type { Frame } from './timeline.ts';

/** More than fits, so that a pasted page is not laid out at every frame. */
const MOST_WRITTEN = 400;

export function drawSpelling(pen: Pen, frame: Frame): void {
  const { notes, say } = frame;
  const regions = facing(pen.size, spellRegions(pen.size, notes));
  const { unit, draft } = regions;
  drawScene(pen, frame, regions.scene);
  pen.write(say(frame.headline), regions.prompt, { size: unit * 1.4, bold: true });
  drawPictureClue(pen, notes.emoji, regions.emoji);
  pen.write(notes.text, regions.notes, { size: unit * 1.3 });

  const height = Math.min(draft.height, unit * 4.4);
  const paper = { ...draft, y: centre(draft).y - height / 2, height };
  // As it was typed, and not in tiles: capitals would hide ς, and tiles would part œ and joined letters.
  writeWords(
    pen,
    tidy(frame.typed).slice(0, MOST_WRITTEN),
    paper,
    { size: unit * 3, bold: true },
    unit * 1.2,
  );
  const line = [0.08, 0.92].map((share) => [paper.x + paper.width * share, paper.y + height] as const);
  pen.line(line, { colour: 'soft', weight: unit * 0.1 });

  pen.write(say(frame.message), regions.message, { size: unit * 1.1, bold: true, colour: 'warn' });
  pen.write(say(frame.status), regions.status, { size: unit * 1.15, bold: true });
}
