// One function for each of the sketch's three stages.
import type p5 from 'p5';
import { spell } from '../game/letters.ts';
import { asTyped } from './asTyped.ts';
import { drawBoard, drawDraft, drawInvitation } from './board.ts';
import { writeWords } from './breaks.ts';
import { drawComparison } from './comparison.ts';
import { drawConfetti } from './confetti.ts';
import { drawCorrection } from './correction.ts';
import { centre } from './layout/box.ts';
import { facing } from './layout/mirror.ts';
import { letterRegions, revealRegions, secretRegions } from './layout/regions.ts';
import type { Tile } from './layout/tiles.ts';
import type { Pen } from './pen.ts';
import { drawPhraseGame } from './phraseTable.ts';
import { wrongWordsOf, type Colour, type Notes } from './picture.ts';
import { drawPictureClue } from './pictureClue.ts';
import { belowTags, drawPoints } from './points.ts';
import { drawScene } from './scenes/index.ts';
import { drawSpelling } from './spelling.ts';
import { arch, justMissed, progress, swing, type Frame } from './timeline.ts';
import { JOINED_SCRIPT } from './writing.ts';
import { drawWrongGuesses } from './wrongGuesses.ts';

const LONGEST_TILED_REVEAL = 32;

export function drawSecretStage(p: p5, pen: Pen, frame: Frame): void {
  const { draft, say } = frame;
  const { unit, scene, prompt, advice, board, message: reply } = facing(pen.size, secretRegions(pen.size));
  drawScene(pen, frame, scene);
  pen.write(say(frame.headline), prompt, { size: unit * 1.5, bold: true });
  pen.write(frame.notes.text, advice, { size: unit * 0.9, colour: 'soft' });
  p.push();
  if (frame.message !== null) p.translate(shake(frame, unit), 0);
  if (draft.length === 0) drawInvitation(pen, frame, board, unit * 4);
  else drawDraft(pen, frame, board, unit * 1.1, unit * 4);
  p.pop();
  pen.write(say(frame.message), reply, { size: unit, colour: 'miss' });
}

export function drawGuessingStage(p: p5, pen: Pen, frame: Frame): void {
  const { view, notes, say } = frame;
  if (view.guesses === 'spellings') return drawSpelling(pen, frame);
  const { regions, tiles } =
    view.guesses === 'letters'
      ? drawLetterGame(p, pen, frame, notes)
      : { regions: drawPhraseGame(pen, frame, notes), tiles: [] };
  const { unit } = regions;
  drawScene(pen, frame, regions.scene);
  pen.write(say(frame.headline), regions.prompt, { size: unit * 1.15, bold: true });
  drawPictureClue(pen, notes.emoji, regions.emoji);
  pen.write(notes.text, regions.notes, { size: unit * 0.95, colour: view.clue === null ? 'soft' : 'ink' });
  pen.write(say(frame.status), regions.status, {
    size: unit * 1.15,
    bold: true,
    colour: view.remaining === 1 ? 'miss' : 'ink',
  });
  pen.write(say(frame.message), regions.message, { size: unit, colour: feedbackColour(frame) });
  drawPoints(pen, frame, tiles, regions.message, unit);
}

export function drawRevealStage(p: p5, pen: Pen, frame: Frame): void {
  const { view, correction, comparison, say } = frame;
  const clue = frame.notes;
  const secret = view.secret ?? '';
  const { length } = spell(secret, view.language);
  const extra = correction ? 'correction' : comparison && 'comparison';
  const regions = facing(pen.size, revealRegions(belowTags(pen.size, frame), length, clue, extra));
  const { unit, scene, outcome, emoji, board, notes, message } = regions;
  const isSpelling = view.guesses === 'spellings';
  const colour = view.outcome === 'won' ? 'hit' : isSpelling ? 'ink' : 'miss';
  // An entry with notes is longer than its board, and is written out whole.
  const isTiled =
    !isSpelling &&
    length === view.slots.length &&
    length <= LONGEST_TILED_REVEAL &&
    !JOINED_SCRIPT.test(secret);
  drawScene(pen, frame, scene);

  p.push();
  p.translate(centre(outcome).x, centre(outcome).y);
  p.rotate(-0.025);
  p.scale(1 + arch(progress(frame.sinceStage, 400)) * 0.2);
  const box = { ...outcome, x: -outcome.width / 2, y: -outcome.height / 2 };
  pen.write(say(frame.headline), box, { size: unit * 2, bold: true, colour });
  p.pop();

  let tiles: Tile[] = [];
  p.push();
  if (justMissed(frame) && !isSpelling) p.translate(shake(frame, unit), 0);
  if (correction) drawCorrection(pen, correction, board, unit * 3);
  else if (isTiled) tiles = drawBoard(pen, { ...frame, ...asTyped(view, frame.before) }, board, unit);
  else writeWords(pen, secret, board, { size: unit * 4.5, bold: true, colour }, unit * 1.4);
  p.pop();

  drawPictureClue(pen, clue.emoji, emoji);
  pen.write(clue.text, notes, { size: unit });
  if (comparison) drawComparison(pen, frame, comparison, regions.comparison, unit);
  if (comparison?.verdict) pen.write(say(comparison.verdict), message, { size: unit * 1.4, bold: true });
  else pen.write(say(frame.message), message, { size: unit, colour: 'soft' });
  if (view.outcome === 'won') drawConfetti(pen, frame.sinceStage, unit);
  drawPoints(pen, frame, tiles, message, unit);
}

function drawLetterGame(
  p: p5,
  pen: Pen,
  frame: Frame,
  notes: Notes,
): { regions: ReturnType<typeof letterRegions>; tiles: Tile[] } {
  const regions = facing(
    pen.size,
    letterRegions(belowTags(pen.size, frame), frame.view.slots.length, notes, wrongWordsOf(frame.view)),
  );
  const { unit } = regions;
  p.push();
  if (justMissed(frame)) p.translate(shake(frame, unit), 0);
  const tiles = drawBoard(pen, frame, regions.board, unit);
  p.pop();
  drawDraft(pen, frame, regions.draft, unit * 0.5, unit * 1.3);
  drawWrongGuesses(pen, frame, regions);
  return { regions, tiles };
}

/** How far aside the board is, as it shakes its head at a move. */
function shake({ sinceMove }: Frame, unit: number): number {
  return swing(progress(sinceMove, 420), 3) * unit * 0.45;
}

function feedbackColour(frame: Frame): Colour {
  if (justMissed(frame)) return 'miss';
  return frame.view.guesses === 'letters' && frame.view.guessCount > frame.before.guessCount ? 'hit' : 'ink';
}
