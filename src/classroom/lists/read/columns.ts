// Decides which column holds the words, which the clues and which the groups.
import { message, Problem } from '../../../messages/message.ts';
import { EVERY_CELL, type Choices } from './choices.ts';
import { lookUpColumnName, type ColumnKind } from './header.ts';
import { MAX_ENTRIES, TOO_MANY } from './limits.ts';
import { countWords, fraction, isAllCapitals, labelStem, NOTE } from './patterns.ts';
import type { Alternative, Doubt, Row } from './row.ts';

export interface Column {
  /** From 0. */
  readonly index: number;
  /** Its name, or else its first cell. */
  readonly label: string;
}

interface Profile extends Column {
  readonly kind: ColumnKind | undefined;
  /** How many different cells it has. Words and clues have the most, where units and remarks have few. */
  readonly distinct: number;
  readonly repeats: boolean;
  /** Whether equal cells stand together, as those of a unit do. */
  readonly isInRuns: boolean;
  readonly isCounting: boolean;
  /** Grammar, pronunciation or tick boxes. */
  readonly isNotes: boolean;
  readonly hasText: boolean;
}

export interface Roles {
  readonly word: number;
  readonly clue: number | null;
  readonly group: number | null;
  readonly doubts: readonly Doubt[];
}

const NUMBER = /^[lu#]?\p{Nd}[\p{Nd}.,:/ -]*[a-z]?\)?$/iu;
const MAX_OFFERED = 2;

/** The columns that have anything in them. */
export function profileColumns(
  header: Row | null,
  body: readonly Row[],
  reserved: readonly number[],
): Profile[] {
  const columns = new Map<number, string[]>();
  // A column whose header says "word" is kept even if it is empty.
  const named =
    header?.cells.slice(0, MAX_ENTRIES).findIndex((name) => lookUpColumnName(name)?.kind === 'word') ?? -1;
  if (named >= 0) columns.set(named, []);
  for (const { cells } of body) {
    cells.forEach((cell, index) => {
      if (cell.trim() === '' || reserved.includes(index)) return;
      if (!columns.has(index)) columns.set(index, []);
      columns.get(index)?.push(cell.trim());
      if (columns.size > MAX_ENTRIES) throw new Problem(TOO_MANY);
    });
  }
  return [...columns]
    .map(([index, cells]) => profileColumn(index, header?.cells[index]?.trim() ?? '', cells))
    .sort((first, second) => first.index - second.index);
}

function profileColumn(index: number, name: string, cells: readonly string[]): Profile {
  const distinct = new Set(cells).size;
  const sample = cells.slice(0, 200).map((cell) => cell.slice(0, 200));
  const isMostly = (test: (cell: string) => boolean): boolean => fraction(sample, test) > 0.6;
  const isTicks =
    distinct <= 2 && cells.length > 2 && isMostly((cell) => isAllCapitals(cell) || /^\P{N}$/u.test(cell));
  const stem = labelStem(sample[0] ?? '');
  const repeats = distinct <= cells.length * 0.7;
  const isLabel = (cell: string): boolean =>
    stem !== undefined && labelStem(cell) === stem && / /.test(cell) && countWords(cell) < 3;
  return {
    index,
    label: (name || (cells[0] ?? '')).slice(0, 30),
    kind: lookUpColumnName(name)?.kind,
    distinct,
    repeats,
    isInRuns: cells.filter((cell, at) => cell !== cells[at - 1]).length === distinct,
    isCounting: isMostly((cell) => NUMBER.test(cell) || isLabel(cell)),
    isNotes: isTicks || isMostly((cell) => NOTE.test(cell)),
    hasText: cells.some((cell) => /\p{L}/u.test(cell)),
  };
}

export function assignRoles(all: readonly Profile[], body: readonly Row[], chosen: Partial<Choices>): Roles {
  if (chosen.wordColumn === EVERY_CELL) return { word: EVERY_CELL, clue: null, group: null, doubts: [] };
  const texts = all.filter(({ kind, isCounting, isNotes }) => kind !== 'other' && !isCounting && !isNotes);
  const forWords = texts.filter(({ kind }) => kind !== 'clue');
  // A column of numbers named `word_id` does not hold the words.
  const namedWord = all.find(({ kind, isCounting }) => kind === 'word' && !(isCounting && texts.length > 1));
  const word =
    chosen.wordColumn ??
    (namedWord ?? mostVaried(forWords, all.length > 2 ? 0.7 : 0.55)[0] ?? all[0])?.index ??
    0;

  const others = all.filter(({ index }) => index !== word);
  const isNamed = ({ kind }: Profile): boolean => kind === 'clue' || kind === 'language';
  const later = others.filter((column) => isNamed(column) || (column.index > word && texts.includes(column)));
  const plain = later.filter((column) => isNamed(column) || !isExamples(column, word, body));
  const forClues = mostVaried(plain.length > 0 ? plain : later, 0.75);
  const namedClue = forClues.find(isNamed) ?? later.find(({ kind }) => kind === 'clue');
  const numbers = others.find(
    ({ index, kind, isCounting, repeats }) => index > word && !kind && isCounting && !repeats,
  );
  const guessedClue = (namedClue ?? forClues[0] ?? numbers)?.index ?? null;
  const clue = chosen.clueColumn === undefined ? guessedClue : chosen.clueColumn;

  // A unit is written on every row, or only on its first.
  const group = others.find(
    ({ index, distinct, repeats, isInRuns, isCounting, isNotes, kind }) =>
      index !== clue &&
      !isNotes &&
      (repeats ? isInRuns || isCounting || kind === 'other' : index < word && distinct < body.length * 0.7),
  );

  const isWordOpen = chosen.wordColumn === undefined && !namedWord;
  const isClueOpen = chosen.clueColumn === undefined && !namedClue && clue !== null;
  const otherWords = forWords.length > 0 ? forWords.filter(({ index }) => index < word) : others;
  const otherClues = later.filter(
    (column) => column.index !== clue && (column.index < (clue ?? 0) || forClues.includes(column)),
  );
  const alternatives = [
    ...offerColumns('words', isWordOpen ? otherWords : []),
    ...offerColumns('clues', isClueOpen ? otherClues : []),
  ];
  if (isWordOpen && isClueOpen && forClues.length > 1) {
    alternatives.push({ label: message('list.other.everyCell'), chosen: { wordColumn: EVERY_CELL } });
  }
  const doubts = alternatives.length > 0 ? [{ warning: message('list.warning.columns'), alternatives }] : [];
  return { word, clue, group: group?.index ?? null, doubts };
}

function offerColumns(role: 'words' | 'clues', columns: readonly Column[]): Alternative[] {
  return columns.slice(0, MAX_OFFERED).map(({ index, label }) => ({
    label: message(`list.other.${role}`, { name: label }),
    chosen: role === 'words' ? { wordColumn: index } : { clueColumn: index },
  }));
}

function mostVaried(columns: readonly Profile[], leastShare: number): Profile[] {
  const most = Math.max(...columns.map(({ distinct }) => distinct));
  return columns.filter(({ distinct }) => distinct >= most * leastShare);
}

/** Whether a column holds example sentences, which would give the word away as clues. */
function isExamples({ index }: Column, word: number, body: readonly Row[]): boolean {
  const holdsWord = ({ cells }: Row): boolean => {
    const [sentence = '', secret = ''] = [cells[index], cells[word]].map((cell) =>
      cell?.slice(0, 200).toLowerCase(),
    );
    return countWords(sentence) > 2 && sentence.includes(secret.trim().split(' ').at(-1) ?? '');
  };
  return fraction(body.slice(0, 20), holdsWord) > 0.5;
}
