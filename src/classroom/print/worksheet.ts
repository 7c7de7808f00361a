// A list on paper: for each word, its clue, its blanks and its answer.
import { startFromList } from '../../game/clues/clue.ts';
import type { Options } from '../../game/options.ts';
import type { Entry } from '../../game/types.ts';
import { view, type View } from '../../game/view.ts';
import type { Direction } from '../../messages/direction.ts';
import { message, type Message } from '../../messages/message.ts';
import type { Shared } from '../../modes/friend/link.ts';
import { keepSent, makeAssignment } from '../lists/share.ts';
import type { WordList } from '../lists/wordList.ts';
import type { World } from '../world.ts';

export interface Row {
  /** As the game shows it. Null if there is none, so the word has to be read aloud. */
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

export interface Printer {
  /** Opens the browser's own print dialog. */
  print(sheet: Worksheet): void;
  /** Makes the page print as itself again. */
  close(): void;
}

/** The sheet, and what to tell the teacher about it. A list with a QR code is kept, so that its results can be read. */
export function prepareWorksheet(world: World, list: WordList): { sheet: Worksheet; news: Message[] } {
  const { shared, link, leftOut } = makeAssignment(world, list);
  const url = link.isScannable ? link.url : null;
  const noCode = message(world.site === null ? 'print.noSite' : 'print.tooLong');
  const news = [...(url ? link.warnings : [noCode]), ...leftOut];
  if (url && !keepSent(world, shared, list.id)) news.push(message('dialog.share.notKept'));
  return { sheet: makeWorksheet(shared, url), news };
}

export function makeWorksheet({ name, options, entries, isSpoken }: Shared, url: string | null): Worksheet {
  const rows = entries.map((entry) => makeRow(entry, options));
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

function makeRow(entry: Entry, options: Options): Row {
  const board = blankPuzzle(entry, options);
  const { clue } = board;
  return {
    clue,
    isPicture: clue !== null && !/[\p{L}\p{N}]/u.test(clue),
    words: splitIntoWords(board.slots),
    direction: board.direction,
    answer: entry.word,
  };
}

/** Visible characters stay in one piece, so that 2026 reads the same among right-to-left words. */
function splitIntoWords(slots: readonly (string | null)[]): (string | null)[][] {
  const words: (string | null)[][] = [[]];
  for (const slot of slots) {
    const word = words.at(-1) ?? [];
    if (slot === ' ') words.push([]);
    else if (slot !== null && word.at(-1)) word.push(`${word.pop()}${slot}`);
    else word.push(slot);
  }
  return words;
}

/** A list's entry before any guess: its clue, and a board that shows spaces and punctuation. */
function blankPuzzle(entry: Entry, options: Options): View {
  const classic = startFromList(entry, { ...options, rules: 'classic' }, true);
  // Only the phrase game takes a secret with no letter.
  return view(classic.secret === null ? startFromList(entry, options, true) : classic);
}
