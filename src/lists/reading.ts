// From a source to entries, under the reader's guesses or the user's choices.
import type { Entry } from '../game/game.ts';
import { isLongerThan, MAX_CHARACTERS, tidy } from '../game/text.ts';
import { message, Problem, type Message } from '../messages/message.ts';
import { plainField, readDirectives } from './anki.ts';
import { EVERY_CELL, NO_SEPARATOR, type Choices } from './choices.ts';
import { columnsOf, guessClueColumn, guessWordColumn, type Column } from './columns.ts';
import { withoutFormulaGuard } from './csv.ts';
import { MAX_ENTRIES, TOO_MANY } from './limits.ts';
import { outlineOf, type Outline } from './outline.ts';
import { filledCells, skip, type Row, type Sheet, type Skipped as SkippedRow } from './row.ts';
import { COMMAS, detectSeparator } from './separators.ts';
import { splitRows } from './split.ts';

export interface Line {
  readonly line: number;
  readonly entry: Entry;
  /** Its unit or week, from a column that repeats or from the heading above it. */
  readonly group: string | null;
}

export interface Skipped extends SkippedRow {
  /** What the line would give if it were brought back. */
  readonly entry: Entry | null;
}

export interface Reading {
  readonly lines: readonly Line[];
  readonly skipped: readonly Skipped[];
  readonly columns: readonly Column[];
  /** What was chosen, with the rest guessed. */
  readonly choices: Choices;
  /** The guesses that a person should check. */
  readonly warnings: readonly Message[];
  readonly sheets: readonly string[];
  /** For a file that is not Unicode, the ways to read it, likeliest first. */
  readonly encodings: readonly { readonly encoding: string; readonly sample: string }[];
  /** From an export. */
  readonly name: string | null;
  readonly language: string | null;
}

interface Table extends Outline {
  readonly separator: string;
  readonly reserved: readonly number[];
}

export function readSource(source: string | Sheet, chosen: Partial<Choices> = {}): Reading {
  const table = typeof source === 'string' ? textTable(source, chosen) : sheetTable(source, chosen);
  const { header, body, separator, hasTop } = table;
  const columns = columnsOf(header, body, table.reserved);
  const wordColumn =
    chosen.wordColumn ?? (isOneLineOfWords(table) ? EVERY_CELL : guessWordColumn(columns, header, body));
  const wantedClue =
    chosen.clueColumn === undefined ? guessClueColumn(columns, header, wordColumn) : chosen.clueColumn;
  const clueColumn = wordColumn === EVERY_CELL ? null : wantedClue;
  const spillsOver = clueColumn !== null && clueColumn > wordColumn && clueColumn + 1 >= usualWidth(table);

  const lines: Line[] = [];
  const skipped = [...table.skipped];
  for (const row of body) {
    // A clue in the last column keeps any separators that were typed inside it.
    const clueCells =
      clueColumn === null ? [] : row.cells.slice(clueColumn, spillsOver ? undefined : clueColumn + 1);
    const clue = cleaned(
      clueCells.filter((cell) => cell.trim() !== '').join(separator.length === 1 ? separator : ' '),
    );
    for (const cell of wordColumn === EVERY_CELL ? filledCells(row) : [row.cells[wordColumn] ?? '']) {
      const word = cleaned(cell);
      const reason = reasonToSkip(word, clue);
      if (reason) skipped.push(skip(row, reason));
      else lines.push({ line: row.line, entry: clue === '' ? { word } : { word, clue }, group: null });
      if (lines.length > MAX_ENTRIES || skipped.length > MAX_ENTRIES * 3) throw new Problem(TOO_MANY);
    }
  }
  skipped.sort((first, second) => first.line - second.line);
  return {
    lines,
    skipped: skipped.map((row) => ({ ...row, entry: null })),
    columns,
    choices: { separator, hasTop, wordColumn, clueColumn, encoding: null, sheet: null, pairLines: false },
    warnings: [],
    sheets: [],
    encodings: [],
    name: null,
    language: null,
  };
}

function textTable(text: string, chosen: Partial<Choices>): Table {
  const directives = readDirectives(text);
  // Blank lines take the directives' place, so that line numbers stay true.
  const rest = text.replace(
    new RegExp(`^(?:.*(?:\\n|$)){${directives.lines}}`),
    '\n'.repeat(directives.lines),
  );
  const separator = chosen.separator ?? directives.separator ?? detectSeparator(rest);
  const rows = (chosen.separator === undefined && cardsOnOneLine(rest)) || splitRows(rest, separator);
  const { reserved, isAnki, isHtml } = directives;
  if (!isAnki) return { ...outlineOf(rows, chosen.hasTop), separator, reserved };

  // An export has no titles or bullets, and a note's id may begin with any character.
  const body = rows.map((row) => ({ ...row, cells: row.cells.map((cell) => plainField(cell, isHtml)) }));
  return { header: null, body, skipped: [], hasTop: false, separator, reserved };
}

function sheetTable({ rows, otherSheets }: Sheet, chosen: Partial<Choices>): Table {
  const outline = outlineOf(rows, chosen.hasTop);
  return { ...outline, skipped: [...outline.skipped, ...otherSheets], separator: '\t', reserved: [] };
}

/** Quizlet can put a semicolon between cards: `cat,a pet;dog,it barks`. */
function cardsOnOneLine(text: string): Row[] | null {
  if (/["\n]/.test(text.trim())) return null;
  const cards = text.replaceAll(';', '\n');
  const separator = detectSeparator(cards);
  const rows = separator === NO_SEPARATOR || cards === text ? [] : splitRows(cards, separator);
  return rows.length > 1 && rows.every((row) => row.cells.length > 1)
    ? rows.map((row) => ({ ...row, line: 1 }))
    : null;
}

function isOneLineOfWords({ header, body, separator, reserved }: Table): boolean {
  const [only, second] = body;
  if (!only || second || header || reserved.length > 0) return false;
  const cells = filledCells(only);
  if (separator === '\t') return cells.length > 3;
  // `cat, dog` is two words, but `cat,a small pet` is a word and its clue.
  const hasClue = cells.length === 2 && (cells[1]?.trim().split(' ', 3).length ?? 0) > 2;
  return COMMAS.includes(separator) && cells.length > 1 && !hasClue;
}

function usualWidth({ header, body }: Table): number {
  const widthOf = (row: Row): number => row.cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (header) return widthOf(header);
  // Programs write every cell of every row; only typing makes rows of different lengths.
  return Math.min(...body.map((row) => row.cells.length).filter((width) => width > 1));
}

function cleaned(cell: string): string {
  const unquoted = cell.replace(/^ +"([^"]*)" *$/, '$1');
  return withoutFormulaGuard(tidy(unquoted));
}

function reasonToSkip(word: string, clue: string): Message | null {
  if (word === '') return message('list.skipped.noWord');
  if ((word + clue).includes('\ufffd')) return message('list.skipped.unreadable');
  return isLongerThan(word, MAX_CHARACTERS) ? message('refusal.tooLong', { limit: MAX_CHARACTERS }) : null;
}
