// The dialogs about backups and set-aside saves: what they show, and what each action does.
import { withDeleted, withoutRestored, type Deleted } from '../lists/undo.ts';
import { message, type Message } from '../messages/message.ts';
import { dateAt } from '../words/days.ts';
import { nameIn } from './backup.ts';
import { about, setAsideKey, type SetAside } from './storage.ts';

export interface BackupState {
  readonly dialog: 'make' | 'restore' | 'setAside' | null;
  readonly news: readonly Message[];
  readonly rows: readonly Row[];
  readonly deleted: Deleted<SetAside>;
}

export type BackupAction =
  | { readonly type: 'backUp' | 'openSetAside' | 'close' }
  | { readonly type: 'restore'; readonly file: Pick<Blob, 'size' | 'text'> }
  | { readonly type: 'retry' | 'export' | 'delete' | 'undo' | 'deleted' | 'undone'; readonly item: SetAside }
  | { readonly type: 'listed'; readonly setAside: readonly SetAside[]; readonly offset: number }
  /** The library tells the news if it has lists to show. */
  | {
      readonly type: 'finished';
      readonly task: 'make' | 'restore';
      readonly news: readonly Message[];
      readonly hasLists: boolean;
    }
  | { readonly type: 'told'; readonly news: Message };

export type BackupEffect =
  | { readonly kind: 'backUp' | 'list' }
  | { readonly kind: 'restore'; readonly file: Pick<Blob, 'size' | 'text'> }
  | { readonly kind: 'retry' | 'export' | 'delete' | 'undo'; readonly item: SetAside }
  | { readonly kind: 'library'; readonly news: readonly Message[] };

export interface Row {
  readonly item: SetAside;
  readonly what: Message;
  readonly name: string | null;
  readonly when: Message;
  readonly isDeleted: boolean;
}

export const CLOSED: BackupState = { dialog: null, news: [], rows: [], deleted: new Map() };

export function update(
  state: BackupState,
  action: BackupAction,
): { state: BackupState; effects: BackupEffect[] } {
  const step = (change: Partial<BackupState>, ...effects: BackupEffect[]): ReturnType<typeof update> => ({
    state: { ...state, ...change },
    effects,
  });
  switch (action.type) {
    case 'backUp':
      return step({}, { kind: 'backUp' });
    case 'restore':
      return step({}, { kind: 'restore', file: action.file });
    case 'finished': {
      const { task, news, hasLists } = action;
      return hasLists ? step({ dialog: null }, { kind: 'library', news }) : step({ dialog: task, news });
    }
    case 'openSetAside':
      return step({ dialog: 'setAside', news: [] }, { kind: 'list' });
    case 'listed':
      return step({ rows: rowsOf(action.setAside, state.deleted, action.offset) });
    case 'deleted':
      return step(
        { deleted: withDeleted(state.deleted, setAsideKey(action.item), action.item) },
        { kind: 'list' },
      );
    case 'undone':
      return step({ deleted: withoutRestored(state.deleted, setAsideKey(action.item)) }, { kind: 'list' });
    case 'told':
      return step({ dialog: state.dialog ?? 'restore', news: [action.news] });
    case 'close':
      return step({ dialog: null, news: [] });
    default:
      return step({ news: [] }, { kind: action.type, item: action.item });
  }
}

/** Newest first. A deleted one keeps its place, for Undo. `offset` is the time zone's, as `dateAt` takes it. */
function rowsOf(setAside: readonly SetAside[], deleted: Deleted<SetAside>, offset: number): Row[] {
  const all = new Map([...deleted, ...setAside.map((item) => [setAsideKey(item), item] as const)]);
  return [...all.values()]
    .sort((first, second) => second.time - first.time)
    .map((item) => ({
      item,
      what: message('dialog.setAside.what', about(item.key)),
      name: item.key === 'hushword:settings' ? null : nameIn(item.text),
      when: message('dialog.setAside.when', { day: { day: dateAt(item.time, offset) } }),
      isDeleted: !setAside.includes(item),
    }));
}
