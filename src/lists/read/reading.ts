// From a source to entries, under the reader's guesses or the user's choices.
import type { Entry } from '../../game/game.ts';
import { isLongerThan, MAX_CHARACTERS, tidy } from '../../game/text.ts';
import { message, Problem, type Message } from '../../messages/message.ts';
import { EVERY_CELL, type Choices } from './choices.ts';
import { columnsOf, rolesOf, type Column, type Roles } from './columns.ts';
import type { Alternative, Doubt } from './doubt.ts';
import { isSeries } from './header.ts';
import { withoutFormulaGuard } from '../csv.ts';
import type { Encoding } from './encoding.ts';
import { nameOfHeading } from './headings.ts';
import { MAX_ENTRIES, TOO_MANY } from './limits.ts';
import type { BodyRow } from './outline.ts';
import { filledCells, skip, type Row, type Skipped as SkippedRow } from './row.ts';
import { COMMAS } from './separators.ts';
import type { Source } from './source.ts';
import { sheetTable, textTable, type Table } from './table.ts';
import { shareOf, wordsIn } from './looks.ts';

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
  /** Whether any of them may well be wrong. */
  readonly isUnsure: boolean;
  readonly alternatives: readonly Alternative[];
  readonly sheets: readonly string[];
  /** For a file that is not Unicode, the ways to read it, likeliest first. */
  readonly encodings: readonly Encoding[];
  /** From an export. */
  readonly name: string | null;
  readonly language: string | null;
  readonly rules: string | null;
  readonly isSpoken: boolean;
}

export function readSource(source: Source, chosen: Partial<Choices>): Reading {
  const { content, encoding, encodings = [] } = source;
  const sheet = typeof content === 'string' ? null : content;
  const table = typeof content === 'string' ? textTable(content, chosen) : sheetTable(content.rows, chosen);
  const { header, body, separator, hasTop } = table;
  const profiles = columnsOf(header, body, table.reserved ?? []);
  const wordColumn = chosen.wordColumn ?? (table.isPaired ? 0 : isAllWords(table) ? EVERY_CELL : undefined);
  const roles =
    wordColumn === EVERY_CELL
      ? { word: EVERY_CELL, clue: null, group: null, doubts: [] }
      : rolesOf(profiles, body, { ...chosen, wordColumn });
  const { lines, skipped } = linesOf(table, roles);

  const plainly = (warning: Message): Doubt => ({ warning, alternatives: [] });
  const doubts = [...table.doubts, ...roles.doubts];
  if (encodings.length > 0) doubts.unshift(plainly(message('list.warning.notUnicode')));
  if (shareOf(lines, ({ entry }) => !entry.clue && /,[^,]+,/.test(entry.word)) > 0.5 && !table.exported) {
    doubts.push(plainly(message('list.warning.severalWords')));
  }

  // These are told, but leave no doubt about the words.
  const notes = [...(sheet?.warnings ?? [])];
  const used = [roles.word, roles.clue, lines.some(({ group }) => group) ? roles.group : null];
  const lastRead = spillsOver(table, roles) ? (roles.clue ?? 0) : Infinity;
  const unused = profiles.filter(
    ({ index, hasText }) => hasText && !used.includes(index) && index < lastRead,
  );
  if (unused.length > 0 && roles.word !== EVERY_CELL) {
    const names = unused.map(({ label }) => label).join(', ');
    notes.push(message('list.warning.unused', { count: unused.length, names }));
  }

  const otherSheets = (sheet?.otherSheets ?? []).map((other) => ({ ...other, entry: null }));
  const about = (column: string): string | null =>
    body.map((row) => exported(table, row, column)).find(Boolean) ?? null;
  return {
    lines,
    skipped: [...otherSheets, ...skipped].sort((first, second) => first.line - second.line),
    columns: profiles.map(({ index, label }) => ({ index, label })),
    choices: {
      separator,
      hasTop,
      wordColumn: roles.word,
      clueColumn: roles.clue,
      encoding: encoding ?? null,
      sheet: sheet ? (sheet.name ?? chosen.sheet ?? null) : null,
      pairLines: table.isPaired ?? false,
    },
    warnings: [...doubts.map(({ warning }) => warning), ...notes],
    isUnsure: doubts.length > 0 || notes.some(({ id }) => id === 'list.sheet.guessed'),
    alternatives: doubts.flatMap(({ alternatives }) => alternatives),
    sheets: [...(sheet?.names ?? [])],
    encodings,
    name: about('name'),
    language: about('language'),
    rules: about('rules'),
    isSpoken: about('spoken') !== null,
  };
}

function linesOf(table: Table, roles: Roles): Pick<Reading, 'lines' | 'skipped'> {
  const { word: wordAt, clue: clueAt, group: groupAt } = roles;
  const joint = table.separator.length === 1 ? table.separator : ' ';
  const clueEnd = spillsOver(table, roles) ? undefined : (clueAt ?? 0) + 1;
  const entryOf = (row: Row, cell = ''): Entry => {
    const clueCells = clueAt === null ? [] : row.cells.slice(clueAt, clueEnd);
    const clue = cleaned(clueCells.filter((text) => text.trim() !== '').join(joint));
    return {
      word: cleaned(cell),
      ...(clue && { clue }),
      ...(exported(table, row, 'literal') && { literal: true }),
    };
  };

  const lines: Line[] = [];
  const skipped = [...table.passed].map(([row, reason]): Skipped => {
    const entry =
      filledCells(row).length > 1
        ? entryOf(row, row.cells[Math.max(0, wordAt)])
        : { word: nameOfHeading(row) };
    return {
      ...skip(row, reason),
      entry: entry.word && reason.id !== 'list.skipped.ruledLine' ? entry : null,
    };
  });
  let group: string | null = null;
  for (const row of wordAt === EVERY_CELL ? byColumn(table) : table.body) {
    group = groupAt === null ? row.group || null : cleaned(row.cells[groupAt] ?? '') || group;
    for (const cell of wordAt === EVERY_CELL ? filledCells(row) : [row.cells[wordAt]]) {
      const entry = entryOf(row, cell);
      const reason = reasonToSkip(entry);
      if (reason) skipped.push({ ...skip(row, reason), entry: entry.word ? entry : null });
      else lines.push({ line: row.line, entry, group });
      if (lines.length > MAX_ENTRIES || skipped.length > MAX_ENTRIES * 3) throw new Problem(TOO_MANY);
    }
  }
  // One heading over everything is a title.
  const isGrouped = lines.some((line) => line.group !== lines[0]?.group);
  return { lines: isGrouped ? lines : lines.map((line) => ({ ...line, group: null })), skipped };
}

function exported(table: Table, row: Row, column: string): string {
  return table.exported ? cleaned(row.cells[table.exported.indexOf(column)] ?? '') : '';
}

/** Under `Week 1, Week 2`, each column is a group. */
function byColumn({ header, body }: Table): readonly BodyRow[] {
  if (!header || !isSeries(header)) return body;
  return body
    .flatMap((row) => row.cells.flatMap((cell, index) => (cell.trim() ? [{ row, cell, index }] : [])))
    .sort((first, second) => first.index - second.index)
    .map(({ row, cell, index }) => ({ ...row, cells: [cell], group: tidy(header.cells[index] ?? '') }));
}

function isAllWords({ header, body, separator, reserved = [] }: Table): boolean {
  const [only, second] = body;
  if (!only || reserved.length > 0) return false;
  if (header) return isSeries(header);
  // Each heading may have a line of its own, and a long line may run on.
  const isSection = (row: BodyRow, at: number): boolean =>
    row.group !== body[at - 1]?.group && row.cells.length > 2;
  const runsOn = (row: Row): boolean =>
    row.cells.slice(1).every((cell) => /^(?: |$)/.test(cell) && wordsIn(cell) < 3);
  const cells = filledCells(only);
  const isLong = cells.length > 2 && only.cells.length > 3;
  if (second && !body.every(isSection) && !(isLong && body.every(runsOn))) return false;
  if (separator === '\t') return cells.length > 3;
  // `cat, dog` is two words, but `cat,a small pet` is a word and its clue.
  const hasClue = cells.length === 2 && wordsIn(cells[1] ?? '') > 2;
  return COMMAS.includes(separator) && cells.length > 1 && !hasClue;
}

/** A clue in the last column keeps any separators that were typed inside it. Nobody types a tab there. */
function spillsOver({ header, body, separator }: Table, { word, clue }: Roles): boolean {
  // Programs write every cell of every row; only typing makes rows of different lengths.
  const isLast = ({ cells }: Row): boolean => cells.length - 1 === clue;
  return separator !== '\t' && clue !== null && clue > word && (header ? [header] : body).some(isLast);
}

function cleaned(cell: string): string {
  const unquoted = cell.replace(/^ +"([^"]*)" *$/, '$1');
  return withoutFormulaGuard(tidy(unquoted));
}

function reasonToSkip({ word, clue = '' }: Entry): Message | null {
  if (word === '') return message('list.skipped.noWord');
  if ((word + clue).includes('\ufffd')) return message('list.skipped.unreadable');
  return isLongerThan(word, MAX_CHARACTERS) ? message('refusal.tooLong', { limit: MAX_CHARACTERS }) : null;
}
