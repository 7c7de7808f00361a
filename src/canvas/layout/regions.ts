// Where each part of a stage goes. Lengths are in units, the size of ordinary text on this canvas.
import type { Notes } from '../picture.ts';
import { columns, inset, rows, type Box, type Size } from './box.ts';

export type Regions<Name extends string> = Readonly<Record<Name, Box>> & { readonly unit: number };

export const REST = { share: 1 };

/** A canvas, and how many units at its top are kept free. */
type Room = Size & { readonly headroom?: number };

interface Sheet {
  readonly unit: number;
  /** Wide canvases put the scene beside the board, and tall ones above it. */
  readonly side: Box | null;
  readonly main: Box;
}

/** Up to this many slots, the board can spare some width for a larger scene. */
const SHORT_SECRET = 7;

/** Past this many, it needs some of the scene's height. */
const LONG_SECRET = 30;

export function sheet({ width, height, headroom = 0 }: Room, slots: number): Sheet {
  const whole = (unit: number): Box => ({
    x: 0,
    y: headroom * unit,
    width,
    height: height - headroom * unit,
  });
  if (width < height * 1.45) {
    const unit = Math.min(width / 21, height / 17, Math.max(16, height / 24));
    return { unit, side: null, main: inset(whole(unit), unit * 0.5) };
  }
  // A projector's sheet is low between the scores and the keys, and its text must still carry.
  const unit = Math.min(
    width / 27,
    height / 15,
    Math.max(16, height / 20, Math.min(width / 56, height / 16.5)),
  );
  const side = Math.min(width * (slots <= SHORT_SECRET ? 0.28 : 0.215), height * 0.8);
  return { unit, ...columns(inset(whole(unit), unit * 0.45), { side, gap: unit * 0.3, main: REST }) };
}

/** Room for the notes: a line for each on a wide canvas, and more when they will wrap. */
export function notesHeights(
  { emoji, text }: Notes,
  { unit, main, side }: Sheet,
): Record<'emoji' | 'notes', number> {
  const linesOf = (note: string): number => Math.ceil((note.length * unit * 0.47) / main.width);
  const lines = text.split('\n').reduce((sum, note) => sum + linesOf(note), 0);
  return {
    emoji: emoji ? unit * (side ? 4 : 3.4) : 0,
    notes: Math.min(emoji ? 1.3 : 3.6, lines * 1.25) * unit,
  };
}

export function secretRegions(size: Size): Regions<'scene' | 'prompt' | 'advice' | 'board' | 'message'> {
  const { unit, side, main } = sheet(size, 0);
  const { scene, ...rest } = rows(main, {
    scene: { share: side ? 0 : 0.9 },
    top: side ? unit * 0.8 : 0,
    prompt: unit * 2.2,
    advice: unit * 1.4,
    board: REST,
    message: unit * 2.6,
  });
  return { unit, ...rest, scene: side ?? scene };
}

/** The width of a wrong word's letter, and the height of a line of them, in units. */
const WRONG_WORD = { letter: 0.62, line: 1.12 };

/** From this width, in units, a guess's message needs only one line. */
const ONE_LINE = 38;

/** Up to this many lines of wrong words fit under the scene. */
const MOST_SIDE_LINES = 4;

/** About how many lines the wrong words take. They all have the secret's length. */
function wrongWordLines(words: readonly string[], width: number, unit: number): number {
  const perLine = width / (((words[0]?.length ?? 0) + 1) * WRONG_WORD.letter * unit);
  return Math.ceil(words.length / (perLine < 1 ? perLine : Math.floor(perLine)));
}

export function letterRegions(
  size: Room,
  slots: number,
  notes: Notes,
  words: readonly string[] = [],
): Regions<
  'scene' | 'status' | 'wrong' | 'wrongWords' | 'prompt' | 'emoji' | 'notes' | 'board' | 'draft' | 'message'
> {
  const page = sheet(size, slots);
  const { unit, side, main } = page;
  const message = unit * (main.width > unit * ONE_LINE ? 1.5 : 2.5);
  const below = { ...notesHeights(notes, page), board: REST, draft: unit * 1.7, message };
  const line = unit * WRONG_WORD.line;
  // A strip across the canvas takes no more than part of what the board would have had.
  const strip = (width: number, share: number): number =>
    Math.min(
      wrongWordLines(words, width, unit) * line,
      rows(main, { prompt: unit * 2, ...below }).board.height * share,
    );
  if (side) {
    const above = { scene: REST, status: unit * 1.8, wrong: unit * 2.8 };
    const lines = wrongWordLines(words, side.width, unit);
    const isNarrow = words.every((word) => word.length * WRONG_WORD.letter * unit <= side.width);
    if (isNarrow && lines <= MOST_SIDE_LINES) {
      return {
        unit,
        ...rows(side, { ...above, wrongWords: lines * line }),
        ...rows(main, { prompt: unit * 2, ...below }),
      };
    }
    const across = { ...side, width: main.x + main.width - side.x };
    const { upper, wrongWords } = rows(across, { upper: REST, wrongWords: strip(across.width, 0.45) });
    return {
      unit,
      wrongWords,
      ...rows({ ...side, height: upper.height }, above),
      ...rows({ ...main, height: upper.height }, { prompt: unit * 2, ...below }),
    };
  }
  const { top, ...rest } = rows(main, {
    top: { share: slots > LONG_SECRET ? 0.65 : 1.15 },
    wrongWords: strip(main.width, 0.4),
    ...below,
  });
  const { scene, beside } = columns(top, { scene: { share: 0.8 }, beside: REST });
  return { unit, scene, ...rows(beside, { prompt: REST, status: REST, wrong: { share: 1.3 } }), ...rest };
}

export function revealRegions(
  size: Room,
  slots: number,
  clue: Notes = { emoji: '', text: '' },
  extra: 'correction' | 'comparison' | null = null,
): Regions<'scene' | 'outcome' | 'emoji' | 'board' | 'notes' | 'comparison' | 'message'> {
  const page = sheet(size, slots);
  const { unit, side, main } = page;
  const { emoji, notes } = notesHeights(clue, page);
  const { scene, ...rest } = rows(main, {
    scene: { share: side ? 0 : extra === 'correction' ? 0.5 : slots > LONG_SECRET ? 0.8 : 1.4 },
    outcome: unit * 3,
    emoji,
    board: REST,
    notes,
    comparison: extra === 'comparison' ? unit * 5.2 : 0,
    message: unit * (extra === 'comparison' ? 2.2 : slots > LONG_SECRET ? 3.8 : 3),
  });
  return { unit, ...rest, scene: side ?? scene };
}
