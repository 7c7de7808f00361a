// A list on paper: for each word, its clue, its blanks and its answer.
import type { Direction } from '../game/direction.ts';
import type { Entry } from '../game/game.ts';
import type { Options } from '../game/options.ts';
import { puzzleOf } from '../game/puzzle.ts';
import type { Shared } from '../links/invitation.ts';

export interface Row {
  /** With the answer blanked. Null if there is none, so the word has to be read aloud. */
  readonly clue: string | null;
  readonly isPicture: boolean;
  /** Each word of the board: null for a letter, and text for what shows from the start. */
  readonly words: readonly (readonly (string | null)[])[];
  readonly direction: Direction;
  readonly answer: string;
}

export interface Worksheet {
  readonly title: string;
  readonly language: string;
  readonly direction: Direction;
  /** Whether the teacher reads every word aloud. */
  readonly isDictation: boolean;
  readonly rows: readonly Row[];
  /** What the QR code holds. */
  readonly url: string | null;
}

export function worksheetOf({ name, options, entries, isSpoken }: Shared, url: string | null): Worksheet {
  const rows = entries.map((entry) => rowOf(entry, options));
  const rightToLeft = rows.filter(({ direction }) => direction === 'rtl');
  return {
    title: name ?? '',
    language: options.language,
    direction: rightToLeft.length > rows.length / 2 ? 'rtl' : 'ltr',
    isDictation: Boolean(isSpoken) || rows.every(({ clue }) => clue === null),
    rows,
    url,
  };
}

function rowOf(entry: Entry, options: Options): Row {
  const board = puzzleOf(entry, options);
  const clue = board.clue?.replaceAll('_', '').trim() ? board.clue : null;
  return {
    clue,
    isPicture: clue !== null && !/[\p{L}\p{N}]/u.test(clue),
    words: wordsOf(board.slots),
    direction: board.direction,
    answer: entry.word,
  };
}

/** What shows is kept in one piece, so that 2026 reads the same among right-to-left words. */
function wordsOf(slots: readonly (string | null)[]): (string | null)[][] {
  const words: (string | null)[][] = [[]];
  for (const slot of slots) {
    const word = words.at(-1) ?? [];
    if (slot === ' ') words.push([]);
    else if (slot !== null && word.at(-1)) word.push(`${word.pop()}${slot}`);
    else word.push(slot);
  }
  return words;
}
