// The first step of making a list: a text or file is read and previewed, and then its words are taken.
import { explain, message, type Message } from '../../messages/message.ts';
import { Dialog } from '../dialog.ts';
import type { World } from '../world.ts';
import type { Choices } from './read/choices.ts';
import { MAX_ENTRIES, MAX_FILE_BYTES, TOO_MANY } from './read/limits.ts';
import type { PreviewRequest, Reading } from './read/reading.ts';
import { addLists, changeList, latestList, savedList } from './saves.ts';
import { findTitle, nameUnit, splitUnits, toList, withEntries } from './taking.ts';
import type { WordList } from './wordList.ts';

/** In milliseconds. Reading waits for a pause in the typing. */
const TYPING_PAUSE = 120;

const NOT_SAVED = message('dialog.lists.notSaved');

export interface PasteState {
  /** The list that gets the words. Null makes a new one. */
  readonly addToId: string | null;
  readonly typed: string;
  /** Read instead of the box: a file, or a text too long to show, which has no name. */
  readonly held: { readonly input: PreviewRequest['input']; readonly fileName: string | null } | null;
  /** Whether it was left here the last time. */
  readonly isLeftOver: boolean;
  /** Only what the user has chosen. */
  readonly chosen: Partial<Choices>;
  /** The choices before another reading was tried. */
  readonly earlier: Partial<Choices> | null;
  /** Whether "Read wrongly?" is open. Null until the user has had a say. */
  readonly isAdjusting: boolean | null;
  /** What is typed under "Other". */
  readonly ownSeparator: string | null;
  readonly reading: Reading | null;
  readonly page: number;
  readonly problem: Message | null;
  /** A new list that the device would not take. It can still be played or sent. */
  readonly unsaved?: WordList;
}

const UNCHOSEN = { chosen: {}, earlier: null, isAdjusting: null, ownSeparator: null };
const EMPTY = {
  typed: '',
  held: null,
  isLeftOver: false,
  ...UNCHOSEN,
  reading: null,
  page: 0,
  problem: null,
};

export class Paste extends Dialog<PasteState> {
  /** What was not taken, by the list that it was meant for, so that a slip of Esc loses nothing. */
  readonly #left = new Map<string | null, PasteState>();
  /** What the preview does not show yet. */
  #unread: PreviewRequest | null = null;

  constructor(world: World) {
    super(world, { ...EMPTY, addToId: null });
  }

  get showsChoices(): boolean {
    return this.state.isAdjusting ?? this.state.reading?.isUnsure ?? false;
  }

  open(addToId: string | null, file?: File): void {
    this.#left.set(this.state.addToId, this.state);
    const left = this.#left.get(addToId) ?? { ...EMPTY, addToId };
    void this.#change({ ...left, isLeftOver: !file && (left.typed !== '' || left.held !== null) });
    if (file) void this.useFile(file);
  }

  clear(): void {
    this.#unread = null;
    this.set(EMPTY);
  }

  /** Her choices hold while she mends the text, and go when she replaces it. */
  type(typed: string): void {
    const afresh = !isSameText(this.state.typed, typed) && { ...UNCHOSEN, isLeftOver: false };
    void this.#change({ typed, ...afresh }, TYPING_PAUSE);
  }

  /** Null goes back to the text in the box. */
  hold(held: PasteState['held']): void {
    void this.#change({ held, ...UNCHOSEN, isLeftOver: false });
  }

  async useFile(file: File): Promise<void> {
    try {
      if (await this.world.dialogs.restore(file)) return;
      // One byte over the limit is enough for the reader to refuse it.
      const input = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
      this.hold({ input, fileName: file.name });
    } catch (error) {
      this.set({ problem: explain(error) });
    }
  }

  choose(chosen: Partial<Choices>, ownSeparator: string | null = this.state.ownSeparator): void {
    void this.#change({ chosen, ownSeparator, earlier: null, isAdjusting: true });
  }

  /** Says whether the first line is a title. */
  chooseTop(hasTop: boolean): void {
    void this.#change({ chosen: { ...this.state.chosen, hasTop } });
  }

  readOtherwise(other: Partial<Choices>): void {
    const { chosen, earlier } = this.state;
    void this.#change({ chosen: { ...chosen, ...other }, earlier: earlier ?? chosen });
    this.world.focus('#read-as-before');
  }

  readAsBefore(): void {
    void this.#change({ chosen: this.state.earlier ?? this.state.chosen, earlier: null });
    this.world.focus('#read-wrongly');
  }

  /** Saves the words, as one list for each unit if asked, and opens what was saved. */
  async take(isByUnit: boolean = false): Promise<void> {
    if (this.#unread && !(await this.#change({}))) return;
    const { reading, addToId } = this.state;
    if (!reading?.lines.length) return this.set({ problem: message('dialog.editor.noWords') });
    if (addToId === null) this.#saveNew(reading, isByUnit);
    else this.#addTo(addToId, reading);
  }

  #saveNew(reading: Reading, isByUnit: boolean): void {
    const { saves, say, store, today, dialogs } = this.world;
    const usual = latestList(saves)?.language ?? store.state.options.language;
    const fileName = this.state.held?.fileName?.replace(/\.\w+$/, '');
    const name = reading.about.name ?? findTitle(reading) ?? fileName ?? '';
    const usualName = say(message('dialog.editor.usualName', { date: { day: today() } }));
    const list = toList(reading, name || usualName, usual);
    const units = [...splitUnits(reading)].map(([unit, entries]) => ({
      ...list,
      name: nameUnit(name, unit, say),
      entries,
    }));
    const [saved] = addLists(saves, isByUnit ? units : [list]) ?? [];
    if (!saved) return this.set({ problem: message('dialog.editor.notSaved'), unsaved: list });
    if (isByUnit) dialogs.lists();
    else dialogs.list(saved.id);
    this.clear();
  }

  #addTo(id: string, { lines }: Reading): void {
    const { saves, dialogs } = this.world;
    const added = lines.map(({ entry }) => entry);
    if ((savedList(saves, id)?.entries.length ?? 0) + added.length > MAX_ENTRIES) {
      return this.set({ problem: TOO_MANY });
    }
    if (!changeList(saves, id, (list) => withEntries(list, [...list.entries, ...added]))) {
      return this.set({ problem: NOT_SAVED });
    }
    dialogs.list(id, [message('dialog.source.added', { count: added.length })]);
    this.clear();
  }

  /** Makes the change and reads again. False if that failed, or a later change overtook it. */
  async #change(change: Partial<PasteState>, pause: number = 0): Promise<boolean> {
    this.set({ ...change, problem: null });
    const { held, typed, chosen } = this.state;
    const request = { input: held?.input ?? typed, chosen };
    this.#unread = request;
    if (pause > 0) await this.world.pause(pause);
    if (this.#unread !== request) return false;
    try {
      const reading = request.input === '' ? null : await this.world.read(request);
      if (this.#unread !== request) return false;
      this.#unread = null;
      this.set({ reading, page: 0 });
      return true;
    } catch (error) {
      // It stays unread, so that the next press tries again.
      if (this.#unread === request) this.set({ reading: null, problem: explain(error) });
      return false;
    }
  }
}

/** Whether one is the other with some lines mended, added or removed. */
function isSameText(before: string, after: string): boolean {
  const toLines = (text: string): Set<string> => new Set(text.split('\n').filter((line) => line !== ''));
  const [old, now] = [toLines(before), toLines(after)];
  const fewer = Math.min(old.size, now.size);
  const kept = [...now].filter((line) => old.has(line)).length;
  return (old.size === 1 && now.size === 1) || (fewer > 0 && kept * 2 >= fewer);
}
