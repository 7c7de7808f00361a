// The teacher's Results: what the dialog holds, and what each action does to it.
import type { Homework, HomeworkProblem } from '../links/homework.ts';
import { findHomework, MAX_PASTED_CHARACTERS } from '../links/homeworkInText.ts';
import { withDeleted, withoutRestored, type Deleted } from '../lists/undo.ts';
import { message, type Message } from '../messages/message.ts';
import type { Intake } from './intake.ts';
import type { Aside, ListResults, SentList } from './matching.ts';
import type { Tally } from './tally.ts';

export interface OpenTable extends ListResults {
  readonly tally: Tally;
  /** Stored results of its own that could not be read. */
  readonly problems: readonly HomeworkProblem[];
}

/** What is on the device. Of the tables, only the open one has been read. */
export interface Contents {
  readonly tables: readonly ListResults[];
  readonly aside: readonly (Aside & { readonly names: readonly string[] })[];
  readonly table: OpenTable | null;
}

/** All that one deletion took. */
export interface Removed {
  readonly fragments: readonly string[];
  readonly list: SentList | null;
}

export interface State extends Contents {
  readonly isOpen: boolean;
  readonly page: number;
  /** All about the cell that was last pointed at. */
  readonly detail: string;
  readonly pasted: string;
  readonly news: readonly Message[];
  /** The latest is last. */
  readonly deleted: Deleted<Removed>;
  readonly deletions: number;
}

export type Action =
  | { type: 'open'; fragment?: string | undefined; text?: string }
  | { type: 'close' | 'changed' | 'add' | 'deleteTable' | 'undo' | 'export' | 'playHard' | 'saveHard' }
  | { type: 'sendAll' }
  | { type: 'choose' | 'deleteAside'; id: string }
  | { type: 'turnTo'; page: number }
  | { type: 'point'; detail: string }
  | { type: 'paste'; text: string }
  | { type: 'loaded'; contents: Contents }
  | { type: 'takenIn'; intake: Intake; wasPasted: boolean }
  | { type: 'deleted'; removed: Removed; isGone: boolean }
  | { type: 'restored'; key: string; removed: Removed; isBack: boolean; tableId: string | null }
  | { type: 'said'; news: Message };

export type Effect =
  | { kind: 'load'; tableId: string | null }
  | { kind: 'takeIn'; found: readonly (Homework | HomeworkProblem)[]; wasPasted: boolean }
  | { kind: 'delete'; pileIds: readonly string[]; list: SentList | null }
  | { kind: 'restore'; key: string; removed: Removed }
  | { kind: 'export' | 'sendAll' | 'playHard' | 'saveHard'; table: OpenTable }
  | { kind: 'focus'; on: 'news' | 'undo' };

export const CLOSED: State = {
  isOpen: false,
  tables: [],
  aside: [],
  table: null,
  page: 0,
  detail: '',
  pasted: '',
  news: [],
  deleted: new Map(),
  deletions: 0,
};

const TOO_LONG = [message('dialog.intake.tooLong')];

export function update(state: State, action: Action): { state: State; effects: readonly Effect[] } {
  const { table } = state;
  const step = (change: Partial<State> | null, ...effects: Effect[]): ReturnType<typeof update> => ({
    state: change ? { ...state, ...change } : state,
    effects,
  });
  const load = (id?: string | null): Effect => ({ kind: 'load', tableId: id ?? table?.id ?? null });
  const showNews: Effect = { kind: 'focus', on: 'news' };

  switch (action.type) {
    case 'open': {
      const text = action.fragment === undefined ? action.text : `#${action.fragment}`;
      if (text === undefined) return step({ isOpen: true, news: [] }, load());
      if (text.length > MAX_PASTED_CHARACTERS) return step({ isOpen: true, news: TOO_LONG }, load());
      const found = findHomework(text);
      // An address that was taken for a result link, and holds none, was cut short.
      const isCut = action.fragment !== undefined && found.length === 0;
      return step(
        { isOpen: true, news: [] },
        { kind: 'takeIn', found: isCut ? ['damaged'] : found, wasPasted: false },
      );
    }
    case 'close':
      return step({ ...CLOSED, deleted: state.deleted, deletions: state.deletions });
    case 'changed':
      return state.isOpen ? step(null, load()) : step(null);
    case 'choose':
      return step(null, load(action.id));
    case 'loaded': {
      const isSame = action.contents.table?.id === table?.id;
      return step({ ...action.contents, detail: '', page: isSame ? state.page : 0 });
    }
    case 'turnTo':
      return step({ page: action.page, detail: '' });
    case 'point':
      return step(action.detail === state.detail ? null : { detail: action.detail });
    case 'paste':
      return step({ pasted: action.text });
    case 'add':
      return state.pasted.length > MAX_PASTED_CHARACTERS
        ? step({ news: TOO_LONG }, showNews)
        : step(null, { kind: 'takeIn', found: findHomework(state.pasted), wasPasted: true });
    case 'takenIn': {
      const { news, tableId, isAllKept } = action.intake;
      return step(
        { news, pasted: action.wasPasted && isAllKept ? '' : state.pasted },
        load(tableId),
        showNews,
      );
    }
    case 'deleteTable':
      return table ? step(null, { kind: 'delete', pileIds: table.pileIds, list: table.list }) : step(null);
    case 'deleteAside':
      return step(null, { kind: 'delete', pileIds: [action.id], list: null });
    case 'deleted': {
      const news = action.isGone ? newsOf(action.removed, 'gone') : [message('dialog.results.notDeleted')];
      const deletions = state.deletions + 1;
      const deleted = withDeleted(state.deleted, String(deletions), action.removed);
      return step({ news, deleted, deletions }, load(), { kind: 'focus', on: 'undo' });
    }
    case 'undo': {
      const latest = [...state.deleted].at(-1);
      return latest ? step(null, { kind: 'restore', key: latest[0], removed: latest[1] }) : step(null);
    }
    case 'restored': {
      const change = action.isBack
        ? { news: newsOf(action.removed, 'back'), deleted: withoutRestored(state.deleted, action.key) }
        : { news: [message('dialog.results.notBack')] };
      return step(change, load(action.tableId), showNews);
    }
    case 'export':
    case 'sendAll':
    case 'playHard':
    case 'saveHard':
      return table ? step(null, { kind: action.type, table }) : step(null);
    case 'said':
      return step({ news: [action.news] }, showNews);
  }
}

export const titleOf = ({ name }: SentList): string | Message => name || message('dialog.share.list');

function newsOf({ fragments: { length: count }, list }: Removed, now: 'gone' | 'back'): Message[] {
  const [ofResults, ofList] =
    now === 'gone'
      ? (['dialog.results.deleted', 'dialog.results.sentDeleted'] as const)
      : (['dialog.results.undone', 'dialog.results.sentBack'] as const);
  return [
    ...(count > 0 ? [message(ofResults, { count })] : []),
    ...(list ? [message(ofList, { name: titleOf(list) })] : []),
  ];
}
