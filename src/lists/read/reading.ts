// From a source to entries, under the reader's guesses or the user's choices.
import { message, type Message } from '../../messages/message.ts';
import { EVERY_CELL, type Choices } from './choices.ts';
import { columnsOf, rolesOf, type Column } from './columns.ts';
import type { Alternative, Doubt } from './doubt.ts';
import type { Encoding } from './encoding.ts';
import { isSeries } from './header.ts';
import { exported, linesOf, spillsOver, type Line, type Skipped } from './lines.ts';
import { shareOf, wordsIn } from './looks.ts';
import type { BodyRow } from './outline.ts';
import { filledCells, type Row } from './row.ts';
import { COMMAS } from './separators.ts';
import type { Source } from './source.ts';
import { sheetTable, textTable, type Table } from './table.ts';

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

/** Of a file's own warnings, these are guesses, and the rest only say what was left out. */
const FILE_GUESSES: readonly string[] = ['list.sheet.guessed', 'list.warning.cellLines'];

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

  const notes = [...(source.warnings ?? sheet?.warnings ?? [])];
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
    isUnsure: doubts.length > 0 || notes.some(({ id }) => FILE_GUESSES.includes(id)),
    alternatives: doubts.flatMap(({ alternatives }) => alternatives),
    sheets: [...(sheet?.names ?? [])],
    encodings,
    name: about('name'),
    language: about('language'),
    rules: about('rules'),
    isSpoken: about('spoken') !== null,
  };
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
