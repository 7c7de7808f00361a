// One function for each of the sketch's three stages.
import type p5 from 'p5';
import { toSlots } from '../game/letters/slots.ts';
import { tidy } from '../game/letters/text.ts';
import { wrongWords } from '../game/view.ts';
import { drawBoard, drawDraft, drawInvitation, writeWords } from './board.ts';
import { drawConfetti, drawVerdict } from './celebration.ts';
import { drawCorrection } from './correction.ts';
import { justMissed, progress, swing, type Frame } from './frame.ts';
import { centre, columns, inset, mirrorIfRtl, rows, type Box } from './layout/box.ts';
import {
  letterRegions,
  REST,
  revealRegions,
  secretRegions,
  spellRegions,
  type Regions,
} from './layout/regions.ts';
import { asTyped, JOINED_SCRIPT, placeTiles } from './layout/tiles.ts';
import type { Colour, Pen } from './pen.ts';
import { drawPhraseGame } from './phraseTable.ts';
import { drawScene } from './scenes/index.ts';

const LONGEST_TILED_REVEAL = 32;

export function drawSecretStage(p: p5, pen: Pen, frame: Frame): void {
  const { draft } = frame;
  const { unit, scene, prompt, advice, board, message } = mirrorIfRtl(pen.size, secretRegions(pen.size));
  drawScene(pen, frame, scene);
  // Without advice, a long prompt can take a second line.
  const heading = frame.notes.text ? prompt : { ...prompt, height: prompt.height + advice.height };
  pen.write(frame.headline, heading, { size: unit * 1.5, bold: true });
  pen.write(frame.notes.text, advice, { size: unit * 0.9, colour: 'soft' });
  p.push();
  if (frame.message !== '') p.translate(shake(frame, unit), 0);
  if (draft.length === 0) drawInvitation(pen, frame, board, unit * 4);
  else drawDraft(pen, frame, board, unit * 1.1, unit * 4);
  p.pop();
  pen.write(frame.message, message, { size: unit, colour: 'miss' });
}

export function drawGuessingStage(p: p5, pen: Pen, frame: Frame): void {
  const { view, notes } = frame;
  const drawOthers = view.guesses === 'phrases' ? drawPhraseGame : drawSpelling;
  const regions = view.guesses === 'letters' ? drawLetterGame(p, pen, frame) : drawOthers(pen, frame);
  const { unit, scene, prompt, emoji, notes: smallPrint, status } = regions;
  // A phrase has no lives to picture, so a mode's own character takes that place.
  ((view.guesses === 'phrases' && frame.drawing?.scene) || drawScene)(pen, frame, scene);
  const size = unit * (notes.question ? 2 : 1.3);
  pen.write(notes.question || frame.headline, prompt, { size, bold: true });
  drawPictureClue(pen, notes.emoji, emoji);
  pen.write(notes.text, smallPrint, { size: unit, colour: 'soft' });
  const lives = status.height < unit * 2 ? frame.status.replace('\n', ' · ') : frame.status;
  pen.write(lives, status, { size: unit * 1.15, bold: true, colour: view.remaining === 1 ? 'miss' : 'ink' });
}

export function drawRevealStage(p: p5, pen: Pen, frame: Frame): void {
  const { view, correction, drawing } = frame;
  const clue = frame.notes;
  const secret = view.secret ?? '';
  const { length } = toSlots(secret, view.language);
  const extra = correction ? 'correction' : drawing?.underWord ? 'underWord' : null;
  const regions = mirrorIfRtl(pen.size, revealRegions(pen.size, length, clue, extra, !!drawing?.scene));
  const { unit, scene, guest, outcome, emoji, board, notes, message } = regions;
  const isSpelling = view.guesses === 'spellings';
  const colour = view.outcome === 'won' ? 'hit' : isSpelling ? 'ink' : 'miss';
  // An entry with notes is longer than its board, and is written out whole.
  const isTiled =
    !isSpelling &&
    length === view.slots.length &&
    length <= LONGEST_TILED_REVEAL &&
    !JOINED_SCRIPT.test(secret);
  if (view.outcome === 'won') {
    for (const box of drawing?.scene ? [scene] : [scene, guest]) drawConfetti(pen, frame.sinceStage, box);
  }
  drawScene(pen, frame, scene);
  drawing?.scene?.(pen, frame, guest);

  drawVerdict(pen, frame.headline, outcome, { size: unit * 2, colour }, progress(frame.sinceStage, 400));

  p.push();
  if (justMissed(frame) && !isSpelling) p.translate(shake(frame, unit), 0);
  if (correction) drawCorrection(pen, correction, board, unit);
  else if (isTiled) drawBoard(pen, { ...frame, ...asTyped(view, frame.before) }, board, unit);
  else writeWords(pen, secret, board, { size: unit * 4.5, bold: true, colour }, unit * 1.4);
  p.pop();

  drawPictureClue(pen, clue.emoji, emoji);
  pen.write(clue.text, notes, { size: unit });
  drawing?.underWord?.(pen, frame, regions.underWord, unit);
  pen.write(frame.message, message, { size: unit, colour: 'soft' });
}

function drawLetterGame(p: p5, pen: Pen, frame: Frame): ReturnType<typeof letterRegions> {
  const { view, notes, drawing } = frame;
  const laidOut = letterRegions(pen.size, view.slots.length, notes, wrongWords(view), !!drawing?.scene);
  const regions = mirrorIfRtl(pen.size, laidOut);
  const { unit } = regions;
  p.push();
  if (justMissed(frame)) p.translate(shake(frame, unit), 0);
  drawBoard(pen, frame, regions.board, unit);
  p.pop();
  drawWrongGuesses(pen, frame, regions);
  drawing?.scene?.(pen, frame, regions.guest);

  // A guess on its way shares the message's room, with what Enter will do in place of the last answer.
  const { draft, line } = rows(regions.message, {
    draft: frame.draft.length > 0 ? unit * 1.7 : 0,
    line: REST,
  });
  drawDraft(pen, frame, draft, unit * 0.5, unit * 1.3);
  const colour = frame.intent ? 'soft' : feedbackColour(frame);
  pen.write(frame.intent || frame.message, line, { size: unit * 1.1, colour });
  return regions;
}

/** How far to one side the board is, while it shakes after a miss or a refusal. */
function shake({ sinceMove }: Frame, unit: number): number {
  return swing(progress(sinceMove, 420), 3) * unit * 0.45;
}

function feedbackColour(frame: Frame): Colour {
  if (justMissed(frame)) return 'miss';
  return frame.view.guessCount > frame.before.guessCount ? 'hit' : 'ink';
}

/** More than fits, so that a pasted page is not laid out at every frame. */
const MOST_WRITTEN = 400;

/** One line to write on, which tells nothing of the word's length. */
function drawSpelling(pen: Pen, frame: Frame): ReturnType<typeof spellRegions> {
  const regions = mirrorIfRtl(pen.size, spellRegions(pen.size, frame.notes));
  const { unit, draft } = regions;
  const height = Math.min(draft.height, unit * 4.4);
  const paper = { ...draft, y: centre(draft).y - height / 2, height };
  // As it was typed, and not in tiles: capitals would hide ς, and tiles would part œ and joined letters.
  const written = tidy(frame.typed).slice(0, MOST_WRITTEN);
  writeWords(pen, written, paper, { size: unit * 3, bold: true }, unit * 1.2);
  const line = [0.08, 0.92].map((share) => [paper.x + paper.width * share, paper.y + height] as const);
  pen.line(line, { colour: 'soft', weight: unit * 0.1 });

  pen.write(frame.message, regions.message, { size: unit * 1.1, bold: true, colour: 'warn' });
  return regions;
}

/** Wrong letters are not struck through: that would turn O into Ø and L into Ł. */
function drawWrongGuesses(
  pen: Pen,
  { view, before, sinceMove }: Frame,
  { wrong, wrongWords: wordsBox, unit }: Regions<'wrong' | 'wrongWords'>,
): void {
  const letters = { slots: view.wrong, direction: view.direction, counterflow: [], isList: true };
  for (const tile of placeTiles(letters, wrong, Infinity, unit * 1.7)) {
    const opacity = tile.index < before.wrong.length ? 1 : progress(sinceMove, 250);
    pen.glyph(view.wrong[tile.index] ?? '', tile, 'miss', opacity);
  }
  const lettering = { size: unit * 0.9, bold: true, colour: 'miss' } as const;
  writeWords(pen, wrongWords(view).join(', '), wordsBox, lettering, unit * 0.7);
}

/** On the chalkboard a picture stands on a pale card, or a bat or a black cat would vanish. On paper the card is clear. */
function drawPictureClue(pen: Pen, emoji: string, box: Box): void {
  if (emoji === '') return;
  const { card } = columns(inset(box, box.height * 0.05), { start: REST, card: box.height * 1.1, end: REST });
  pen.card(card, { colour: 'backing', fill: 'backing', weight: box.height * 0.08 });
  pen.write(emoji, box, { size: box.height * 0.76 });
}
