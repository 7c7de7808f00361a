// The saved lists and hard words, and what can be done with each.
import type { Message } from '../messages/message.ts';
import { withDeleted, withoutRestored, type Deleted } from './undo.ts';
import type { WordList } from './wordList.ts';

/** A saved list, or the hard words of one language: the player's own, or the class's. */
export type Item =
  | { readonly list: WordList }
  | { readonly language: string; readonly isClass: boolean; readonly count: number };
export type Use = 'play' | 'share' | 'print' | 'edit' | 'export' | 'save' | 'delete' | 'undo';

/** What the library's lower buttons do. An empty editor has them too. */
export type Errand = 'backUp' | 'results' | 'setAside' | { readonly restore: File };

export interface Library {
  readonly isOpen: boolean;
  readonly items: readonly Item[];
  /** By a list's id, a text that sorts by its last use. It is taken on opening, so that no row jumps. */
  readonly used: ReadonlyMap<string, string>;
  /** The key of the row whose menu is open. */
  readonly menu: string | null;
  /** How many saves could not be read. */
  readonly setAside: number;
  readonly deleted: Deleted<Item>;
  readonly sought: string;
  readonly news: readonly Message[];
  readonly problem: Message | null;
}

export type Stored = Pick<Library, 'items' | 'used' | 'setAside'>;

export type Action =
  | { type: 'open'; stored: Stored; news: readonly Message[] }
  | { type: 'loaded'; stored: Stored }
  | { type: 'close' | 'new' | 'changed' | 'closeMenu' }
  | { type: 'openMenu'; item: Item }
  | { type: 'seek'; sought: string }
  | { type: 'use'; use: Use; item: Item }
  | { type: 'deleted' | 'restored'; item: Item }
  | { type: 'errand'; errand: Errand }
  | { type: 'told'; news: Message }
  | { type: 'failed'; problem: Message };

export type Effect =
  | { kind: 'new' }
  | { kind: 'load' }
  | { kind: 'focusMenu' }
  | { kind: 'focusRow'; key: string }
  | { kind: 'use'; use: Use; item: Item }
  | { kind: 'errand'; errand: Errand };

export const CLOSED: Library = {
  isOpen: false,
  items: [],
  used: new Map(),
  menu: null,
  setAside: 0,
  deleted: new Map(),
  sought: '',
  news: [],
  problem: null,
};

export const keyOf = (item: Item): string =>
  'list' in item ? `list:${item.list.id}` : `${item.isClass ? 'class' : 'hard'}:${item.language}`;

export function update(state: Library, action: Action): { state: Library; effects: Effect[] } {
  const to = (change: Partial<Library>, ...effects: Effect[]): ReturnType<typeof update> => ({
    state: { ...state, ...change },
    effects,
  });
  // A menu that closes hands the focus back to its button.
  const refocus: Effect[] = state.menu ? [{ kind: 'focusRow', key: state.menu }] : [];
  switch (action.type) {
    case 'open': {
      const { stored, news } = action;
      // With nothing to show, a teacher can paste at once.
      if (stored.items.length + state.deleted.size + news.length === 0) return to({}, { kind: 'new' });
      const used = new Map([...state.used, ...stored.used]);
      return to({ ...stored, used, isOpen: true, menu: null, news, sought: '', problem: null });
    }
    case 'changed':
      return state.isOpen ? to({}, { kind: 'load' }) : to({});
    case 'loaded':
      return to({ ...action.stored, used: state.used });
    case 'close':
      return to({ isOpen: false });
    case 'new':
      return to({}, { kind: 'new' });
    case 'seek':
      return to({ sought: action.sought, menu: null });
    case 'openMenu':
      return to({ menu: keyOf(action.item) }, { kind: 'focusMenu' });
    case 'closeMenu':
      return to({ menu: null }, ...refocus);
    case 'use': {
      const { use, item } = action;
      const focus = state.menu === keyOf(item) ? refocus : [];
      return to({ problem: null, menu: null }, ...focus, { kind: 'use', use, item });
    }
    case 'deleted': {
      const key = keyOf(action.item);
      return to({
        items: state.items.filter((item) => keyOf(item) !== key),
        deleted: withDeleted(state.deleted, key, action.item),
      });
    }
    case 'restored':
      // Its row stays in place, and so keeps the focus.
      return to(
        { items: [...state.items, action.item], deleted: withoutRestored(state.deleted, keyOf(action.item)) },
        { kind: 'load' },
      );
    case 'errand':
      return to({ problem: null }, { kind: 'errand', errand: action.errand });
    case 'told':
      return to({ news: [action.news] });
    case 'failed':
      return to({ problem: action.problem });
  }
}

const folded = (name: string): string => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** Hard words, then the lists from the most recent. What was deleted keeps its place. */
export function shownItems({ items, used, deleted, sought }: Library): { item: Item; isDeleted: boolean }[] {
  const rankOf = (item: Item): string =>
    'list' in item ? (used.get(item.list.id) ?? item.list.id) : keyOf(item);
  const all = [
    ...items.map((item) => ({ item, rank: rankOf(item), isDeleted: false })),
    ...[...deleted.values()].map((item) => ({ item, rank: rankOf(item), isDeleted: true })),
  ].sort((one, other) => Number(one.rank > other.rank) - Number(one.rank < other.rank));
  const lists = all.filter(({ item }) => 'list' in item && folded(item.list.name).includes(folded(sought)));
  return [...all.filter(({ item }) => !sought && !('list' in item)), ...lists.reverse()];
}
