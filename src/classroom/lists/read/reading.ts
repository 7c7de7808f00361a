// The reader's entry point: turns text or a file into entries, guessing whatever the user has not chosen.
import { cutClue, MAX_CLUE_CHARACTERS } from '../../../game/clues/length.ts';
import { isLongerThan, MAX_CHARACTERS, tidy } from '../../../game/letters/text.ts';
import type { Entry } from '../../../game/types.ts';
import { message, Problem, type Message } from '../../../messages/message.ts';
import { withoutFormulaGuard } from '../csv.ts';
import { EVERY_CELL, type Choices } from './choices.ts';
import { assignRoles, profileColumns, type Column, type Roles } from './columns.ts';
import { entryDoubts, isSentence, pairDoubts } from './doubts.ts';
import { isSeries } from './header.ts';
import { MAX_ENTRIES, TOO_MANY } from './limits.ts';
import type { BodyRow } from './outline.ts';
import { countWords } from './patterns.ts';
import { filledCells, shortened, skip, type Alternative, type Row, type Skipped } from './row.ts';
import { COMMAS } from './separators.ts';
import { openSource, type Encoding } from './source.ts';
import { sheetTable, textTable, type Table } from './table.ts';

export interface PreviewRequest {
  readonly input: string | Uint8Array;
  readonly chosen: Partial<Choices>;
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
  /** What an export says about its list, by column: `name`, `language`, `rules`, `task` and `spoken`. */
  readonly about: Readonly<Record<string, string | undefined>>;
}

/** These warnings about a file are guesses. The others only say what was left out. */
const FILE_GUESSES: readonly string[] = ['list.sheet.guessed', 'list.warning.cellLines'];

/** Rejects with a `Problem` for what is no list. */
export async function makePreview({ input, chosen }: PreviewRequest): Promise<Reading> {
  const { content, encoding, encodings = [], warnings } = await openSource(input, chosen);
  const sheet = typeof content === 'string' ? null : content;
  const table = typeof content === 'string' ? textTable(content, chosen) : sheetTable(content.rows, chosen);
  const { header, body, separator, hasTop } = table;
  const profiles = profileColumns(header, body, table.reserved ?? []);
  const wordColumn = chosen.wordColumn ?? (table.isPaired ? 0 : isAllWords(table) ? EVERY_CELL : undefined);
  const roles = assignRoles(profiles, body, { ...chosen, wordColumn });
  const { lines, skipped, cut } = readEntries(table, roles, chosen);

  const doubts = [...table.doubts, ...roles.doubts];
  if (encodings.length > 0) doubts.unshift({ warning: message('list.warning.notUnicode') });
  const entries = lines.map(({ entry }) => entry);
  if (!table.exported) doubts.push(...pairDoubts(table, chosen), ...entryDoubts(entries));

  const notes = [...(warnings ?? sheet?.warnings ?? [])];
  const words = shortened(cut.join(', '));
  if (words) notes.push(message('list.warning.cutClues', { words, limit: MAX_CLUE_CHARACTERS }));
  const used = [roles.word, roles.clue, lines.some(({ group }) => group) ? roles.group : null];
  const lastRead = clueRunsToRowEnd(table, roles) ? (roles.clue ?? 0) : Infinity;
  const unused = profiles.filter(
    ({ index, hasText }) => hasText && !used.includes(index) && index < lastRead,
  );
  if (unused.length > 0 && roles.word !== EVERY_CELL) {
    const names = unused.map(({ index }) => header?.cells[index]?.trim() || index + 1).join(', ');
    notes.push(message('list.warning.unused', { count: unused.length, names: shortened(names) }));
  }

  const find = (column: string): string | undefined =>
    body.map((row) => exportedCell(table, row, column)).find(Boolean);
  return {
    lines,
    skipped: [...(sheet?.otherSheets ?? []), ...skipped].sort((one, other) => one.line - other.line),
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
    isUnsure: doubts.length > 0 || notes.some(({ id }) => FILE_GUESSES.includes(id)),
    alternatives: doubts.flatMap(({ alternatives = [] }) => alternatives),
    sheets: [...(sheet?.names ?? [])],
    encodings,
    about: Object.fromEntries((table.exported ?? []).map((column) => [column, find(column)])),
  };
}

function isAllWords({ header, body, separator, reserved = [] }: Table): boolean {
  const [only, second] = body;
  if (!only || reserved.length > 0) return false;
  if (header) return isSeries(header);
  // A list of words may have one line under each heading, or one long line that wraps.
  const isSection = (row: BodyRow, at: number): boolean =>
    row.group !== body[at - 1]?.group && row.cells.length > 2;
  const runsOn = (row: Row): boolean =>
    row.cells.slice(1).every((cell) => /^(?: |$)/.test(cell) && countWords(cell) < 3);
  const cells = filledCells(only);
  const isLong = cells.length > 2 && only.cells.length > 3;
  if (second && !body.every(isSection) && !(isLong && body.every(runsOn))) return false;
  if (separator === '\t') return cells.length > 3;
  // `cat, dog` is two words, but `cat,a small pet` is a word and its clue.
  const hasClue = cells.length === 2 && countWords(cells[1] ?? '') > 2;
  return COMMAS.includes(separator) && cells.length > 1 && !hasClue;
}

export interface Line {
  readonly line: number;
  readonly entry: Entry;
  /** Its unit or week, from a column that repeats or from the heading above it. */
  readonly group: string | null;
}

/** `cut` has the words whose clues were too long. */
type Entries = Pick<Reading, 'lines' | 'skipped'> & { readonly cut: readonly string[] };

function readEntries(table: Table, roles: Roles, chosen: Partial<Choices>): Entries {
  const { word: wordAt, clue: clueAt, group: groupAt } = roles;
  const joint = table.separator.length === 1 ? table.separator : ' ';
  const clueEnd = clueRunsToRowEnd(table, roles) ? undefined : (clueAt ?? 0) + 1;
  const lines: Line[] = [];
  const cut: string[] = [];
  const skipped = [...table.passed].map(([row, reason]) => skip(row, reason));
  let group: string | null = null;
  for (const row of wordAt === EVERY_CELL ? byColumn(table) : table.body) {
    group = groupAt === null ? row.group || null : cleanCell(row.cells[groupAt] ?? '', table) || group;
    const clueCells = clueAt === null ? [] : row.cells.slice(clueAt, clueEnd);
    const whole = cleanCell(clueCells.filter((text) => text.trim() !== '').join(joint), table);
    // An export comes back exactly as it was saved.
    const clue = table.exported ? whole : cutClue(whole);
    const literal = exportedCell(table, row, 'literal') !== '';
    for (const cell of wordAt === EVERY_CELL ? filledCells(row) : [row.cells[wordAt] ?? '']) {
      const entry = { word: cleanCell(cell, table), ...(clue && { clue }), ...(literal && { literal }) };
      const reason = reasonToSkip(entry, chosen);
      if (reason) skipped.push(skip(row, reason));
      else lines.push({ line: row.line, entry, group });
      if (!reason && clue !== whole) cut.push(entry.word);
      if (lines.length > MAX_ENTRIES || skipped.length > MAX_ENTRIES * 3) throw new Problem(TOO_MANY);
    }
  }
  // One heading over everything is a title.
  const isGrouped = lines.some((line) => line.group !== lines[0]?.group);
  return { lines: isGrouped ? lines : lines.map((line) => ({ ...line, group: null })), skipped, cut };
}

function exportedCell(table: Table, row: Row, column: string): string {
  return table.exported ? cleanCell(row.cells[table.exported.indexOf(column)] ?? '', table) : '';
}

/** Under `Week 1, Week 2`, each column is a group. */
function byColumn({ header, body }: Table): readonly BodyRow[] {
  if (!header || !isSeries(header)) return body;
  return body
    .flatMap((row) => row.cells.flatMap((cell, index) => (cell.trim() ? [{ row, cell, index }] : [])))
    .sort((first, second) => first.index - second.index)
    .map(({ row, cell, index }) => ({ ...row, cells: [cell], group: tidy(header.cells[index] ?? '') }));
}

/** Whether the clue is the last column, and so includes any separators typed after it. Never true for tabs. */
function clueRunsToRowEnd({ header, body, separator }: Table, { word, clue }: Roles): boolean {
  // Programs write every cell of every row; only typing makes rows of different lengths.
  const isLast = ({ cells }: Row): boolean => cells.length - 1 === clue;
  return separator !== '\t' && clue !== null && clue > word && (header ? [header] : body).some(isLast);
}

function cleanCell(cell: string, { exported }: Table): string {
  const unquoted = exported ? cell : cell.replace(/^ +"([^"]*)" *$/, '$1');
  return tidy(withoutFormulaGuard(unquoted, exported));
}

function reasonToSkip({ word, clue = '' }: Entry, { skipSentences }: Partial<Choices>): Message | null {
  if (word === '') return message('list.skipped.noWord');
  if ((word + clue).includes('\ufffd')) return message('list.skipped.unreadable');
  if (skipSentences && isSentence({ word, clue })) return message('list.skipped.sentence');
  return isLongerThan(word, MAX_CHARACTERS) ? message('refusal.tooLong', { limit: MAX_CHARACTERS }) : null;
}
