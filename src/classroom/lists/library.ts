// What can be done to a saved list as a whole: find it, name it, set how it is played, delete it and bring it back.
import { tidy } from '../../game/letters/text.ts';
import { message } from '../../messages/message.ts';
import { Dialog } from '../dialog.ts';
import type { World } from '../world.ts';
import { changeList, deleteList, findSame, freeName, recentLists, savedList, saveList } from './saves.ts';
import type { WordList } from './wordList.ts';

interface LibraryState {
  readonly sought: string;
  /** The latest is first. One is taken out only once it is back, so that a failed Undo can be tried again. */
  readonly deleted: readonly WordList[];
  /** What is in the name's field once she has typed there, and the name from before that. */
  readonly naming: { readonly typed: string; readonly before: string } | null;
}

type ListSettings = Partial<Omit<WordList, 'id' | 'entries'>>;

const fold = (name: string): string => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

export class Library extends Dialog<LibraryState> {
  constructor(world: World) {
    super(world, { sought: '', deleted: [], naming: null });
  }

  found(): WordList[] {
    return recentLists(this.world.saves).filter(({ name }) => fold(name).includes(fold(this.state.sought)));
  }

  change({ id }: WordList, settings: ListSettings): void {
    const isSaved = changeList(this.world.saves, id, (list) => ({ ...list, ...settings }));
    this.world.dialogs.tell(isSaved ? [] : [message('dialog.lists.notSaved')]);
  }

  /** Saves at each key. While the field is empty, the list has the name from before. */
  rename(list: WordList, typed: string): void {
    const before = this.state.naming?.before ?? list.name;
    this.change(list, { name: freeName(this.world.saves, tidy(typed) || before, list.id) });
    this.set({ naming: { typed, before } });
  }

  delete(list: WordList): void {
    const { saves, dialogs } = this.world;
    if (!deleteList(saves, list.id)) return dialogs.tell([message('storage.unavailable')]);
    this.set({ deleted: [list, ...this.state.deleted] });
    dialogs.lists();
    this.world.focus('.lists .deleted button');
  }

  /** If it has been restored or pasted again meanwhile, it is not doubled. It keeps its id, and so its results. */
  undo(list: WordList): void {
    const { saves, dialogs } = this.world;
    const id = savedList(saves, list.id) ? saves.newId() : list.id;
    const back = findSame(saves, list) ?? { ...list, id, name: freeName(saves, list.name) };
    if (!saveList(saves, back)) return dialogs.tell([message('dialog.lists.notRestored')]);
    this.set({ deleted: this.state.deleted.filter((other) => other !== list) });
    dialogs.tell([]);
    this.world.focus(`.lists [data-id=${JSON.stringify(back.id)}]`);
  }
}
