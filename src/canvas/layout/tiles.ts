// Places the tiles of a word or phrase in rows, in the direction of its writing.
import { LANGUAGES } from '../../game/letters/languages.ts';
import { counterflow } from '../../game/letters/scripts.ts';
import { toSlots } from '../../game/letters/slots.ts';
import { characters } from '../../game/letters/text.ts';
import type { View } from '../../game/view.ts';
import { textDirection, type Direction } from '../../messages/direction.ts';
import { centre, type Box } from './box.ts';

/** A tile's height over its width. */
const TILE_SHAPE = 1.3;

/** The width, in tiles, of the mark after a row that ends inside a word. */
export const BREAK_WIDTH = 0.7;

export interface Tile extends Box {
  /** Which slot it shows. */
  readonly index: number;
  /** On the outermost tile of a row that ends inside a word: the way that the row runs. */
  readonly runsOn: Direction | null;
}

export interface Writing {
  readonly slots: readonly (string | null)[];
  readonly direction: Direction;
  readonly counterflow: readonly boolean[];
  /** Separate letters, so a row may end after any of them. */
  readonly isList?: boolean;
}

/**
 * Places a tile for every slot but the spaces, as large as the box allows. Lines break at spaces,
 * and inside a word only when its tiles would otherwise be narrower than `smallest`.
 */
export function placeTiles(writing: Writing, box: Box, smallest: number, largest: number): Tile[] {
  const words = splitWords(writing.slots);
  const longest = Math.max(0, ...words.map((word) => word.length));
  let best = { lines: [] as number[][], width: 0 };
  for (let perLine = writing.slots.length; perLine > 0; perLine--) {
    if (perLine === longest - 1 && best.width >= smallest) break;
    const lines = wrap(words, perLine);
    const widest = Math.max(
      ...lines.map((line) => line.length + (isBroken(line, writing) ? 2 * BREAK_WIDTH : 0)),
    );
    const width = Math.min(largest, box.width / widest, box.height / lines.length / TILE_SHAPE);
    // An extra line is used only if it makes the tiles clearly larger.
    if (width > best.width * (lines.length > best.lines.length ? 1.12 : 1)) best = { lines, width };
    // Once the height is the limit, more lines would only make the tiles smaller.
    if (width < box.width / widest) break;
  }

  const { lines, width } = best;
  const height = width * TILE_SHAPE;
  const middle = centre(box);
  return lines.flatMap((line, row) => {
    const runsOn = isBroken(line, writing) ? directionOfRow(line, writing) : null;
    const end = runsOn === 'rtl' ? 0 : line.length - 1;
    return leftToRight(line, writing)
      .map((index, column) => ({
        index,
        runsOn: column === end ? runsOn : null,
        x: middle.x + (column - line.length / 2) * width,
        y: middle.y + (row - lines.length / 2) * height,
        width,
        height,
      }))
      .filter(({ index }) => writing.slots[index] !== ' ');
  });
}

function isBroken(line: readonly number[], { slots, isList }: Writing): boolean {
  const next = slots[(line.at(-1) ?? 0) + 1];
  return !isList && next !== undefined && next !== ' ';
}

function directionOfRow(line: readonly number[], { direction, counterflow }: Writing): Direction {
  return line.every((index) => counterflow[index]) === (direction === 'ltr') ? 'rtl' : 'ltr';
}

/** Each word as the indexes of its slots. */
function splitWords(slots: Writing['slots']): number[][] {
  const words: number[][] = [[]];
  slots.forEach((slot, index) => (slot === ' ' ? words.push([]) : words.at(-1)?.push(index)));
  return words.filter((word) => word.length > 0);
}

function wrap(words: readonly number[][], perLine: number): number[][] {
  const lines: number[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && line.length + 1 + word.length <= perLine) {
      const space = (word[0] ?? 0) - 1;
      line.push(space, ...word);
    } else {
      // Even rows, so that no letter is left by itself.
      const perRow = Math.ceil(word.length / Math.ceil(word.length / perLine));
      for (let start = 0; start < word.length; start += perRow) {
        lines.push(word.slice(start, start + perRow));
      }
    }
  }
  return lines;
}

function leftToRight(line: readonly number[], { direction, counterflow }: Writing): number[] {
  const runs: number[][] = [];
  for (const index of line) {
    const run = runs.at(-1);
    if (run && counterflow[index] && counterflow[index - 1]) run.unshift(index);
    else runs.push([index]);
  }
  return direction === 'rtl' ? runs.flat().reverse() : runs.flat();
}

/** In these scripts letters join or stack, so a row of tiles does not read as the word. */
export const JOINED_SCRIPT =
  /[^\P{L}\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hebrew}\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}]/u;

/** How typed tiles run: as their letters do, or as expected when they have none (blanks, digits, a masked secret). */
export function findWriting(slots: readonly (string | null)[], view: View, isMirrored: boolean): Writing {
  const shown = slots.map((slot) => slot ?? '');
  const text = shown.join('');
  const direction = /\p{L}/u.test(text) ? textDirection(text) : expectedDirection(view, isMirrored);
  return { slots, direction, counterflow: counterflow(shown, direction) };
}

/** The secret's direction. Before there is one, from the right if the interface or the game's language is. */
function expectedDirection({ stage, direction, language }: View, isMirrored: boolean): Direction {
  if (stage !== 0) return direction;
  return isMirrored ? 'rtl' : textDirection(LANGUAGES[language]?.alphabet ?? '');
}

/** The reveal's view and the one before it, with one slot for each character as it was typed: œ is not O and E. */
export function asTyped(view: View, before: View): { view: View; before: View } {
  const typed = characters(view.secret ?? '');
  let end = 0;
  const spans = typed.map((character) => [end, (end += toSlots(character, view.language).length)] as const);
  const inAll = (flags: readonly boolean[]): boolean[] =>
    spans.map((span) => flags.slice(...span).every(Boolean));
  const wasFound = inAll(before.found);
  return {
    view: { ...view, slots: typed, found: inAll(view.found), counterflow: inAll(view.counterflow) },
    before: {
      ...before,
      slots: typed.map((shown, index) => (wasFound[index] ? shown : null)),
      found: wasFound,
    },
  };
}
