// A list as rows that can be corrected. Once a row is here, nothing guesses at it again.
import type { Entry } from '../game/game.ts';
import { tidy } from '../game/text.ts';
import type { Message } from '../messages/message.ts';
import type { Reading } from './read/reading.ts';

export interface TableRow {
  /** The same whenever the reader gives the same row, so that a correction outlasts reading again. */
  readonly id: string;
  /** Where it stood in the source; null if it is from the saved list or was added. */
  readonly line: number | null;
  readonly entry: Entry;
  readonly group: string | null;
  readonly isIn: boolean;
  /** Why the reader skipped it. */
  readonly skipped: Message | null;
}

export type Correction = Partial<Pick<TableRow, 'entry' | 'isIn'>>;

export interface EditedList {
  readonly saved: readonly Entry[];
  readonly reading: Reading | null;
  /** The last reading of each sheet of this source. */
  readonly earlier: ReadonlyMap<unknown, Reading>;
  /** How many rows were added at the end. */
  readonly added: number;
  readonly corrections: ReadonlyMap<string, Correction>;
}

export function tableOf(saved: readonly Entry[]): EditedList {
  return { saved, reading: null, earlier: new Map(), added: 0, corrections: new Map() };
}

export function corrected(table: EditedList, id: string, correction: Correction): EditedList {
  return {
    ...table,
    corrections: new Map(table.corrections).set(id, { ...table.corrections.get(id), ...correction }),
  };
}

/** The same source under other choices gives other rows, so each correction moves to the row on its line. */
export function reread(table: EditedList, reading: Reading | null, isSameSource: boolean): EditedList {
  const earlier = new Map(isSameSource ? table.earlier : []);
  if (!reading) return { ...table, reading, earlier };
  const before = earlier.get(reading.choices.sheet);
  const moved = new Map<string, Correction>();
  for (const old of before ? rowsRead(before) : []) {
    const correction = table.corrections.get(old.id);
    if (!correction) continue;
    const onLine = rowsRead(reading).filter(({ line }) => line === old.line);
    const row = onLine.find(({ entry }) => entry.word === old.entry.word) ?? onLine[0];
    if (!row) continue;
    const entry =
      correction.entry && mended(moved.get(row.id)?.entry ?? row.entry, old.entry, correction.entry);
    moved.set(row.id, { ...moved.get(row.id), ...correction, ...(entry && { entry }) });
  }
  const corrections = new Map([...table.corrections, ...moved]);
  return { ...table, reading, earlier: earlier.set(reading.choices.sheet, reading), corrections };
}

/** A mended cell follows its text into the other column, and otherwise stays where it was. */
function mended(entry: Entry, was: Entry, mend: Entry): Entry {
  const cells = { word: entry.word, clue: entry.clue };
  for (const [cell, other] of [
    ['word', 'clue'],
    ['clue', 'word'],
  ] as const) {
    const hasMoved = was[cell] !== entry[cell] && was[cell] === entry[other];
    if (mend[cell] !== was[cell]) cells[hasMoved ? other : cell] = mend[cell] ?? '';
  }
  return { ...cells, ...(mend.literal && { literal: mend.literal }) };
}

const laidOut = new WeakMap<EditedList, readonly TableRow[]>();

export function rowsOf(table: EditedList): readonly TableRow[] {
  const rows = laidOut.get(table) ?? layOut(table);
  laidOut.set(table, rows);
  return rows;
}

function layOut({ saved, reading, added, corrections }: EditedList): TableRow[] {
  const own = (id: string, entry: Entry): TableRow => ({
    id,
    line: null,
    entry,
    group: null,
    isIn: true,
    skipped: null,
  });
  return [
    ...saved.map((entry, index) => own(`saved:${index}`, entry)),
    ...(reading ? rowsRead(reading) : []),
    ...Array.from({ length: added }, (_, index) => own(`added:${index}`, BLANK)),
  ].map((row) => (corrections.has(row.id) ? { ...row, ...corrections.get(row.id) } : row));
}

/** The rows that are in the list and have a word, tidied. */
export function entriesOf(rows: readonly TableRow[]): Entry[] {
  return rows.flatMap(({ entry, isIn }) => {
    const [word, clue] = [tidy(entry.word), tidy(entry.clue ?? '')];
    return isIn && word !== ''
      ? [{ word, ...(clue !== '' && { clue }), ...(entry.literal && { literal: entry.literal }) }]
      : [];
  });
}

/** One list for each unit or week. A row without one goes with the row above it, or else the first that has one. */
export function groupsOf(rows: readonly TableRow[]): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  let group = rows.find((row) => row.group !== null)?.group ?? null;
  for (const row of rows) {
    group = row.group ?? group;
    const [entry] = group === null ? [] : entriesOf([row]);
    if (entry && group !== null) (groups.get(group) ?? groups.set(group, []).get(group))?.push(entry);
  }
  return groups;
}

const BLANK: Entry = { word: '' };
const read = new WeakMap<object, TableRow[]>();

function rowsRead(reading: Reading): TableRow[] {
  const times = new Map<string, number>();
  const idOf = ({ word, clue }: Entry): string => {
    const text = JSON.stringify([word, clue]);
    times.set(text, (times.get(text) ?? 0) + 1);
    return `${text}${times.get(text)}`;
  };
  const rows =
    read.get(reading) ??
    [
      ...reading.lines.map(({ line, entry, group }) => ({ line, entry, group, isIn: true, skipped: null })),
      ...reading.skipped.flatMap(({ line, text, entry, reason }) =>
        // Another sheet is chosen whole, not brought back as a row.
        line > 0 ? [{ line, entry: entry ?? { word: text }, group: null, isIn: false, skipped: reason }] : [],
      ),
    ]
      .sort((first, second) => first.line - second.line)
      .map((row) => ({ ...row, id: idOf(row.entry) }));
  read.set(reading, rows);
  return rows;
}
