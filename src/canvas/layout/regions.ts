// Where each part of a stage goes. Lengths are in units, the size of ordinary text on this canvas.
import { columns, inset, rows, type Box, type Size } from './box.ts';

export type Regions<Name extends string> = Readonly<Record<Name, Box>> & { readonly unit: number };

/** What stands at the top in stages 0 and 1, and beside the word in stage 2. */
export interface Notes {
  /** A clue that is one emoji, to be drawn large; or ''. */
  readonly emoji: string;
  /** A written clue that takes the place of the heading; or ''. */
  readonly question: string;
  /** The small print. */
  readonly text: string;
}

export type Heading = 'prompt' | 'emoji' | 'notes';

export const REST = { share: 1 };

interface Sheet {
  readonly unit: number;
  /** A wide canvas has a column on each side, so that the board is centred like the rest of the page. */
  readonly side: Box | null;
  readonly far: Box | null;
  readonly main: Box;
}

/** Past this many slots, the board needs some of the scene's height. */
const LONG_SECRET = 30;

/** The sides give way to a longer secret. These are shares of a wide canvas's width. */
const WIDTH = { slot: 0.07, narrowestSide: 0.15, widestSide: 0.26 };

/** Up to this many slots, a side column has room for a large character. */
const ROOMY_SIDES = 8;

export function sheet({ width, height }: Size, slots: number, wideRatio: number = 1.45): Sheet {
  const whole = { x: 0, y: 0, width, height };
  if (width < height * wideRatio) {
    const unit = Math.min(width / 21, height / 17, Math.max(16, height / 24));
    return { unit, side: null, far: null, main: inset(whole, unit * 0.5) };
  }
  // On a projector the canvas is wide and low, and its text must still be legible from the back of the room.
  const unit = Math.min(
    width / 27,
    height / 15,
    Math.max(16, height / 20, Math.min(width / 56, height / 16.5)),
  );
  const share = Math.min(WIDTH.widestSide, Math.max(WIDTH.narrowestSide, (1 - slots * WIDTH.slot) / 2));
  const side = Math.min(width * share, height * 0.9);
  return { unit, ...columns(inset(whole, unit * 0.45), { side, main: REST, far: side }) };
}

/** Room for the heading or the clue, and for the small print, by how many lines each will take. */
function headingHeights(
  { emoji, question, text }: Notes,
  { unit, main, side }: Sheet,
): Record<Heading, number> {
  const countLines = (note: string, size: number): number =>
    Math.ceil((note.length * size * unit * 0.47) / main.width);
  const lines = text.split('\n').reduce((sum, note) => sum + countLines(note, 1), 0);
  const asked = side ? 2.4 * countLines(question, 2) : 1.8 * countLines(question, 1.5);
  return {
    prompt: emoji ? 0 : unit * Math.min(side ? 4.8 : 3.6, Math.max(asked, side ? 1.8 : 1.6)),
    emoji: emoji ? unit * (side ? 4 : 3.4) : 0,
    notes: Math.min(emoji || question ? 1.4 : 3.6, lines * 1.25) * unit,
  };
}

export function secretRegions(size: Size): Regions<'scene' | 'prompt' | 'advice' | 'board' | 'message'> {
  const { unit, side, main } = sheet(size, 0, size.width < 480 ? 2.2 : undefined); // A phone under a notice.
  const { scene, ...rest } = rows(main, {
    scene: { share: side ? 0 : 2.6 },
    top: side ? unit * 2 : 0,
    prompt: unit * 2,
    advice: unit * 1.4,
    board: REST,
    message: unit * 2.2,
  });
  return { unit, ...rest, scene: side ?? scene };
}

/** The width of a wrong word's letter, and the height of a line of them, in units. */
const WRONG_WORD = { letter: 0.62, line: 1.12 };

/** About how many lines the wrong words take. They all have the secret's length. */
function wrongWordLines(words: readonly string[], width: number, unit: number): number {
  const perLine = width / (((words[0]?.length ?? 0) + 1) * WRONG_WORD.letter * unit);
  return Math.ceil(words.length / (perLine < 1 ? perLine : Math.floor(perLine)));
}

/** `guest` is for a mode's own character, who stands across from the scene. */
export function letterRegions(
  size: Size,
  slots: number,
  notes: Notes,
  words: readonly string[] = [],
  hasGuest: boolean = false,
): Regions<Heading | 'scene' | 'guest' | 'status' | 'wrong' | 'wrongWords' | 'board' | 'message'> {
  const page = sheet(size, hasGuest ? Math.min(slots, ROOMY_SIDES) : slots);
  const { unit, side, far, main } = page;
  const heading = headingHeights(notes, page);
  const message = unit * 2.9;
  const free = rows(main, { ...heading, free: REST, message }).free.height;
  const wrongWords = Math.min(wrongWordLines(words, main.width, unit) * WRONG_WORD.line * unit, free * 0.35);
  if (side && far) {
    const tally = { status: unit * 3, wrong: unit * (hasGuest ? 2 : 3.6) };
    const middle = rows(main, { ...heading, board: REST, wrongWords, message });
    if (hasGuest) return { unit, ...middle, guest: far, ...rows(side, { scene: REST, ...tally }) };
    const { below, ...beside } = rows(far, { guest: { share: 0.7 }, ...tally, below: REST });
    // Wrong words go under the wrong letters while they fit there.
    const height = wrongWordLines(words, far.width, unit) * WRONG_WORD.line * unit;
    const fits = slots <= 12 && height <= below.height;
    const moved = { ...rows(main, { ...heading, board: REST, message }), wrongWords: { ...below, height } };
    return { unit, scene: side, ...beside, ...(fits ? moved : middle) };
  }
  const { top, ...rest } = rows(main, {
    ...heading,
    top: { share: slots > LONG_SECRET ? 0.7 : slots > 12 || notes.question ? 1.6 : 2.3 },
    status: unit * 1.4,
    wrongWords,
    board: REST,
    message,
  });
  const parts = hasGuest
    ? columns(top, { scene: { share: 0.8 }, wrong: unit * 2, guest: REST })
    : columns(top, { guest: REST, scene: Math.min(top.height, top.width * 0.7), wrong: REST });
  return { unit, ...parts, ...rest };
}

export function revealRegions(
  size: Size,
  slots: number,
  clue: Notes,
  extra: 'correction' | 'underWord' | null = null,
  hasGuest: boolean = false,
): Regions<'scene' | 'guest' | 'outcome' | 'emoji' | 'board' | 'notes' | 'underWord' | 'message'> {
  const page = sheet(size, Math.min(slots, ROOMY_SIDES));
  const { unit, side, far, main } = page;
  const { emoji, notes } = headingHeights(clue, page);
  const { top, ...rest } = rows(main, {
    top: { share: side ? 0 : slots > LONG_SECRET || extra === 'correction' ? 0.8 : 2.2 },
    outcome: unit * 2.8,
    emoji,
    board: REST,
    notes,
    underWord: { share: extra === 'underWord' ? (side ? 1.2 : 2) : 0 },
    message: unit * (extra ? 2.2 : slots > LONG_SECRET ? 3.8 : 2.8),
  });
  const { scene, guest } = columns(top, { scene: REST, guest: { share: hasGuest ? 1 : 0 } });
  return { unit, ...rest, scene: side ?? scene, guest: far ?? guest };
}

/** The guesses come first: on a tall canvas the figure leaves when they need its room. */
export function phraseRegions(
  size: Size,
  slots: number,
  notes: Notes,
  guesses: number = 0,
): Regions<Heading | 'scene' | 'status' | 'example' | 'board' | 'key' | 'message'> {
  const page = sheet(size, slots);
  const { unit, side, far, main } = page;
  const hasFigure = !side && guesses < 3 && slots <= LONG_SECRET;
  const { top, ...rest } = rows(main, {
    ...headingHeights(notes, page),
    top: { share: hasFigure ? (guesses === 0 ? 1.8 : 0.9) : 0 },
    example: { share: guesses === 0 ? (side ? 1.3 : 3) : 0 },
    board: REST,
    key: guesses === 0 ? 0 : unit * (side ? 1.3 : 1.7),
    message: unit * (side ? 1.7 : 2.2),
    status: side ? 0 : unit * 1.3,
  });
  return { unit, ...rest, scene: side ?? top, status: far ?? rest.status };
}

export function spellRegions(
  size: Size,
  notes: Notes,
): Regions<Heading | 'scene' | 'status' | 'draft' | 'message'> {
  const page = sheet(size, 0);
  const { unit, side, far, main } = page;
  const { scene, status, ...rest } = rows(main, {
    ...headingHeights(notes, page),
    scene: { share: side ? 0 : 2 },
    draft: REST,
    message: unit * 2,
    status: side ? 0 : unit * 1.4,
  });
  return { unit, ...rest, scene: side ?? scene, status: far ?? status };
}
