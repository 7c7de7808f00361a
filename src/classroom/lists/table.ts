// The second step: the table is the list. Every change is saved at once, and can be undone.
import { tidy } from '../../game/letters/text.ts';
import type { Options } from '../../game/options.ts';
import type { Entry } from '../../game/types.ts';
import { message, type Message } from '../../messages/message.ts';
import { checkEntries } from '../../modes/teams/playable.ts';
import { Dialog } from '../dialog.ts';
import type { World } from '../world.ts';
import { MAX_ENTRIES } from './read/limits.ts';
import { changeList, savedList } from './saves.ts';
import { withEntries } from './taking.ts';
import { optionsFor } from './wordList.ts';

/** Only a page of rows is shown, so that 10,000 are as quick as 50. */
export const PAGE = 50;

const MOST_UNDONE = 100;

export type Column = 'word' | 'clue';

export interface WordRow {
  readonly id: number;
  readonly typed: Entry;
  /** The same, tidied for saving. Null while it has no word. */
  readonly entry: Entry | null;
}

interface TableState {
  readonly rows: readonly WordRow[];
  /** The rows before each change, latest last. */
  readonly history: readonly (readonly WordRow[])[];
  readonly sought: string;
  readonly isOnlyRefused: boolean;
  /** Worked out only when she searches, so that a row doesn't vanish as she mends it. */
  readonly hidden: ReadonlySet<number>;
  readonly page: number;
  /** Whether the last save failed. */
  readonly isUnsaved: boolean;
}

const UNFILTERED = { sought: '', isOnlyRefused: false, hidden: new Set<number>() };

export class WordTable extends Dialog<TableState> {
  readonly id: string;
  /** The language that a guess falls back on, so that a mistyped letter changes nothing for good. */
  readonly #usual: string | undefined;
  /** What the list held when this table last saved or read it. */
  #saved: readonly Entry[];
  /** The cell being typed in. Its keys are undone together. */
  #cell: string | null = null;
  /** Saving may draw the page, which must not take this change for another tab's. */
  #isSaving = false;
  #nextId = 0;

  constructor(world: World, id: string) {
    super(world, { rows: [], history: [], ...UNFILTERED, page: 0, isUnsaved: false });
    const list = savedList(world.saves, id);
    this.id = id;
    this.#usual = list?.language;
    this.#saved = list?.entries ?? [];
    this.state = { ...this.state, rows: this.#saved.map((entry) => this.#makeRow(entry)) };
  }

  /** The rows of the list as it is now. What Add more words or another tab did to it is one more change. */
  get rows(): readonly WordRow[] {
    if (this.#isSaving) return this.state.rows;
    const entries = savedList(this.world.saves, this.id)?.entries ?? this.#saved;
    if (!areSame(entries, this.#saved)) {
      const rows = entries.map((entry) => this.#makeRow(entry));
      const history = [...this.state.history, this.state.rows];
      this.state = { ...this.state, ...UNFILTERED, rows, history, isUnsaved: false };
      this.#cell = null;
    }
    this.#saved = entries;
    return this.state.rows;
  }

  get found(): WordRow[] {
    return this.rows.filter(({ id }) => !this.state.hidden.has(id));
  }

  get options(): Options {
    const list = savedList(this.world.saves, this.id);
    const { options } = this.world.store.state;
    return list ? optionsFor(list, options) : options;
  }

  /** By a row's id, why it can't be played. */
  findProblems(): Map<number, Message> {
    const { rows, options } = this;
    const entries = rows.flatMap(({ entry }) => entry ?? []);
    const refusals = checkEntries(entries, options).values();
    const problems = new Map<number, Message>();
    for (const { id, typed, entry } of rows) {
      const problem = entry ? refusals.next().value : typed.clue?.trim() && message('dialog.table.noWord');
      if (problem) problems.set(id, problem);
    }
    return problems;
  }

  type(id: number, column: Column, text: string): void {
    this.#edit(id, (typed) => ({ ...typed, [column]: text }), `${id} ${column}`);
  }

  /** Switches between guessing an entry as it is written, and without its notes. */
  toggleLiteral(id: number): void {
    this.#edit(id, ({ literal, ...plain }) => (literal ? plain : { ...plain, literal: true }));
  }

  remove(id: number): void {
    this.#change(this.rows.filter((row) => row.id !== id));
  }

  get isFull(): boolean {
    return this.rows.length >= MAX_ENTRIES;
  }

  /** An empty row is not saved, so adding one is nothing to undo. */
  addRow(column: Column = 'word'): void {
    if (this.isFull) return;
    const rows = [...this.rows, this.#makeRow({ word: '' })];
    this.set({ rows, ...UNFILTERED });
    this.#goTo(rows.length - 1, column);
  }

  /** Moves to the cell below. Under the last word, that is in a new row. */
  goDown(id: number, column: Column): void {
    const { found } = this;
    const at = found.findIndex((row) => row.id === id);
    if (at + 1 < found.length) this.#goTo(at + 1, column);
    else if (found[at]?.entry && found.length === this.rows.length) this.addRow(column);
  }

  /** A word without a clue stays where it is, because it would be lost as a clue without a word. */
  swap(): void {
    const swapped = ({ id, typed }: WordRow): WordRow =>
      typed.clue?.trim() ? toRow(id, { ...typed, word: typed.clue, clue: typed.word }) : toRow(id, typed);
    this.#change(this.rows.map(swapped));
  }

  undo(): void {
    const { rows } = this;
    const { history } = this.state;
    this.#cell = null;
    this.#save(history.at(-1) ?? rows, history.slice(0, -1));
  }

  saveAgain(): void {
    this.#save(this.rows, this.state.history);
  }

  addWords(): void {
    this.world.dialogs.paste(this.id);
  }

  search(sought: string, isOnlyRefused: boolean): void {
    const problems = this.findProblems();
    const isFound = ({ id, typed: { word, clue = '' } }: WordRow): boolean =>
      (!isOnlyRefused || problems.has(id)) && `${word}\t${clue}`.toLowerCase().includes(sought.toLowerCase());
    const hidden = new Set(this.rows.filter((row) => !isFound(row)).map(({ id }) => id));
    this.set({ sought, isOnlyRefused, hidden, page: 0 });
  }

  #makeRow(entry: Entry): WordRow {
    return toRow(this.#nextId++, entry);
  }

  #goTo(at: number, column: Column): void {
    this.set({ page: Math.floor(at / PAGE) });
    this.world.focus(`#${column}-${this.found[at]?.id}`);
  }

  #edit(id: number, change: (typed: Entry) => Entry, cell: string | null = null): void {
    const rows = this.rows.map((row) => (row.id === id ? toRow(id, change(row.typed)) : row));
    this.#change(rows, cell);
  }

  #change(rows: readonly WordRow[], cell: string | null = null): void {
    const { history, rows: before } = this.state;
    const isTypingOn = cell !== null && cell === this.#cell;
    this.#cell = cell;
    this.#save(rows, isTypingOn ? history : [...history, before].slice(-MOST_UNDONE));
  }

  #save(rows: readonly WordRow[], history: TableState['history']): void {
    const entries = rows.flatMap(({ entry }) => entry ?? []);
    this.state = { ...this.state, rows, history };
    this.#isSaving = true;
    const isSaved = changeList(this.world.saves, this.id, (list) => withEntries(list, entries, this.#usual));
    this.#isSaving = false;
    if (isSaved) this.#saved = entries;
    this.set({ isUnsaved: !isSaved });
  }
}

function toRow(id: number, typed: Entry): WordRow {
  const word = tidy(typed.word);
  const clue = tidy(typed.clue ?? '');
  const entry = { word, ...(clue && { clue }), ...(typed.literal && { literal: typed.literal }) };
  return { id, typed, entry: word ? entry : null };
}

function areSame(some: readonly Entry[], others: readonly Entry[]): boolean {
  const isSame = ({ word, clue, literal }: Entry, at: number): boolean =>
    word === others[at]?.word && clue === others[at].clue && literal === others[at].literal;
  return some === others || (some.length === others.length && some.every(isSame));
}
