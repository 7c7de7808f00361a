// Which column holds the words, which the clues and which the groups, by what is in them.
import type { Choices } from './choices.ts';
import { kindOfColumn, type ColumnKind } from './header.ts';
import type { Row } from './row.ts';
import { NOTE, shareOf } from './markers.ts';

export interface Column {
  /** From 0. */
  readonly index: number;
  /** Its name, or else its first cell. */
  readonly label: string;
}

const MOST_COLUMNS = 60;
const COUNTING = /^(?:(?:lesson|unit|week|chapter|lektion|leçon|lección) ?|[lu#])?\d[\d.,:/ -]*[a-z]?\)?$/i;

/** The columns that have anything in them. */
export function columnsOf(header: Row | null, body: readonly Row[], reserved: readonly number[]): Column[] {
  return Array.from({ length: MOST_COLUMNS }, (_, index) => index).flatMap((index) => {
    const first = body.find((row) => row.cells[index]?.trim())?.cells[index];
    const name = header?.cells[index]?.trim();
    // A named column of words stays the words, even with none in it.
    if (reserved.includes(index) || !(first || (name && kindOfColumn(name) === 'word'))) return [];
    return [{ index, label: (name || first || '').trim().slice(0, 30) }];
  });
}

export interface Roles {
  readonly word: number;
  readonly clue: number | null;
  readonly group: number | null;
  /** Whether another column could as well have been the words or the clues. */
  readonly isGuess: boolean;
}

interface Profile {
  readonly index: number;
  readonly kind: ColumnKind | null;
  /** How many cells hold anything. */
  readonly filled: number;
  readonly repeats: boolean;
  /** Whether equal cells stand together, as those of a unit do. */
  readonly isInRuns: boolean;
  readonly distinct: number;
  readonly isCounting: boolean;
  readonly isNotes: boolean;
}

export function rolesOf(
  columns: readonly Column[],
  header: Row | null,
  body: readonly Row[],
  chosen: Partial<Choices>,
): Roles {
  const all = columns.map(({ index }) => profileOf(index, header, body, columns.length > 2 ? 0.7 : 0.5));
  const texts = all.filter(({ kind, isCounting, isNotes }) => kind !== 'other' && !isCounting && !isNotes);
  const forWords = texts.filter(({ kind }) => kind !== 'clue');
  const namedWord = all.find(({ kind }) => kind === 'word');
  const word = chosen.wordColumn ?? (namedWord ?? bestOf(forWords, 0.6)[0] ?? all[0])?.index ?? 0;

  const others = all.filter(({ index }) => index !== word);
  const namedClue = others.find(({ kind }) => kind === 'clue');
  const forClues = bestOf(
    texts.filter(({ index }) => index > word),
    0.75,
  );
  const numbers = others.find(
    ({ index, kind, isCounting, repeats }) => index > word && !kind && isCounting && !repeats,
  );
  const clue =
    chosen.clueColumn === undefined
      ? ((namedClue ?? forClues[0] ?? numbers)?.index ?? null)
      : chosen.clueColumn;

  // A unit is written on every row, or only on its first.
  const group = others.find(
    ({ index, distinct, repeats, isInRuns, isCounting, isNotes, kind }) =>
      index !== clue &&
      !isNotes &&
      (repeats ? isInRuns || isCounting || kind === 'other' : index < word && distinct < body.length * 0.7),
  );
  const isWordGuessed =
    chosen.wordColumn === undefined &&
    !namedWord &&
    (forWords.some(({ index }) => index < word) || (forWords.length === 0 && all.length > 1));
  const isClueGuessed =
    chosen.clueColumn === undefined &&
    !namedClue &&
    clue !== null &&
    (forClues.length > 1 || texts.some(({ index }) => index > word && index < clue));
  return { word, clue, group: group?.index ?? null, isGuess: isWordGuessed || isClueGuessed };
}

/** Words and clues are mostly filled and, where there is a choice, mostly distinct. */
function bestOf(profiles: readonly Profile[], leastShare: number): Profile[] {
  const fullOf = (some: readonly Profile[]): Profile[] =>
    some.filter(({ filled }) => some.every((other) => filled >= other.filled * leastShare));
  const full = fullOf(profiles);
  const distinct = full.filter(({ repeats }) => !repeats);
  return distinct.length > 0 ? distinct : full;
}

function profileOf(index: number, header: Row | null, body: readonly Row[], mostDistinct: number): Profile {
  const cells = body.map((row) => row.cells[index]?.trim() ?? '').filter(Boolean);
  const distinct = new Set(cells).size;
  const isMostly = (pattern: RegExp): boolean =>
    shareOf(cells, (cell) => cell.length < 200 && pattern.test(cell)) > 0.6;
  return {
    index,
    kind: kindOfColumn(header?.cells[index] ?? ''),
    filled: cells.length,
    repeats: distinct <= cells.length * mostDistinct,
    isInRuns: cells.filter((cell, at) => cell !== cells[at - 1]).length === distinct,
    distinct,
    isCounting: isMostly(COUNTING),
    isNotes: isMostly(NOTE),
  };
}
