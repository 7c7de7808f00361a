// Making or changing a list. An unsaved draft lasts as long as the page, so that a slip of Esc loses nothing.
import type { Options } from '../game/options.ts';
import { tidy } from '../game/text.ts';
import { message, type Message } from '../messages/message.ts';
import { corrected, entriesOf, groupsOf, rowsOf, type Correction, type EditedList } from './corrections.ts';
import {
  draftOf,
  laidOut,
  objectionTo,
  replacedBy,
  showsChoices,
  UNCHOSEN,
  withReading,
  type Draft,
} from './draft.ts';
import type { Errand } from './library.ts';
import type { PreviewRequest } from './read/preview.ts';
import type { Reading } from './read/reading.ts';
import { judge } from './verdict.ts';
import { MAX_LIST_NAME_CHARACTERS, type WordList } from './wordList.ts';

export type Purpose = 'save' | 'split' | 'share' | 'play';

export interface Editor {
  /** Null while it is closed. */
  readonly draft: Draft | null;
  /** Drafts that were left unsaved, by their list's id, or '' for a new list. */
  readonly left: ReadonlyMap<string, Draft>;
  /** What was pressed before the words had been read. */
  readonly waiting: Purpose | null;
  readonly problem: Message | null;
  readonly usual: Options | null;
  readonly today: string;
  readonly voices: readonly string[];
  readonly setAside: number;
}

export type Action =
  | { type: 'open'; original: WordList | null; usual: Options; today: string; setAside: number }
  | { type: 'close' | 'discard' | 'addRow' | 'toggleChoices' | 'readAsBefore' }
  | { type: 'readOtherwise'; chosen: Draft['chosen'] }
  | { type: 'voices'; voices: readonly string[] }
  | { type: 'describe'; change: Partial<Pick<Draft, 'name' | 'isSpoken'>> }
  | { type: 'options'; change: Partial<Options> }
  /** `isReplaced` if it is a new source, and not the old one typed on. */
  | { type: 'source'; change: Partial<Pick<Draft, 'typed' | 'held'>>; isReplaced: boolean }
  | { type: 'file'; file: File }
  | { type: 'fileLoaded'; name: string; input: Uint8Array }
  | { type: 'choose'; chosen: Draft['chosen']; ownSeparator?: string | null }
  | { type: 'read'; request: PreviewRequest; reading: Reading | null; problem: Message | null }
  | { type: 'correct'; id: string; correction: Correction }
  | { type: 'look'; page: number; sought: string }
  | { type: 'finish'; purpose: Purpose }
  | { type: 'saved'; list: WordList }
  | { type: 'errand'; errand: Errand }
  | { type: 'failed'; problem: Message };

export type Effect =
  | { kind: 'read'; request: PreviewRequest; isTyping: boolean }
  | { kind: 'load'; file: File }
  | { kind: 'save'; purpose: Purpose; list: WordList; replaced: WordList | null; options: Options }
  | { kind: 'saveGroups'; list: WordList; groups: ReturnType<typeof groupsOf> }
  | { kind: 'focusLastRow' | 'focusReading' }
  | { kind: 'errand'; errand: Errand };

type Step = { state: Editor; effects: Effect[] };

export const CLOSED: Editor = {
  draft: null,
  left: new Map(),
  waiting: null,
  problem: null,
  usual: null,
  today: '',
  voices: [],
  setAside: 0,
};

const step = (state: Editor, ...effects: Effect[]): Step => ({ state, effects });

export function update(state: Editor, action: Action): Step {
  if (action.type === 'voices') return step({ ...state, voices: action.voices });
  if (action.type !== 'open') return state.draft ? edit(state, state.draft, action) : step(state);
  const { original, usual, today, setAside } = action;
  const next = { ...closed(state), usual, today, setAside };
  const draft = next.left.get(original?.id ?? '') ?? draftOf(original, usual);
  return draft.unread ? read(next, draft) : step({ ...next, draft });
}

function edit(state: Editor, draft: Draft, action: Action): Step {
  const changed: Draft = draft.changes === 'none' ? { ...draft, changes: 'unsaved' } : draft;
  const show = (next: Draft, ...effects: Effect[]): Step => step({ ...state, draft: next }, ...effects);
  const withTable = (table: EditedList): Draft => ({
    ...changed,
    table,
    verdict: judge(rowsOf(table), draft.options),
  });
  switch (action.type) {
    case 'close':
      return step(closed(state));
    case 'discard':
      return step({
        ...state,
        draft: draftOf(draft.original, state.usual ?? draft.options),
        waiting: null,
        problem: null,
      });
    case 'describe':
      return show({ ...changed, ...action.change });
    case 'options':
      return show({ ...changed, ...laidOut(draft.table, { ...draft.options, ...action.change }) });
    case 'source': {
      const afresh = action.isReplaced && { isReplaced: true, ...UNCHOSEN };
      return read(state, { ...changed, ...action.change, ...afresh }, !action.isReplaced);
    }
    case 'file':
      return show(draft, { kind: 'load', file: action.file });
    case 'fileLoaded': {
      const name = draft.name || action.name.replace(/\.\w+$/, '').slice(0, MAX_LIST_NAME_CHARACTERS);
      const held = { input: action.input, note: message('dialog.source.file', { name: action.name }) };
      return edit(state, { ...draft, name }, { type: 'source', change: { held }, isReplaced: true });
    }
    case 'choose': {
      const { chosen, ownSeparator = draft.ownSeparator } = action;
      return read(state, { ...changed, chosen, ownSeparator, earlier: null, isAdjusting: true });
    }
    case 'toggleChoices':
      return show({ ...draft, isAdjusting: !showsChoices(draft) });
    case 'readOtherwise':
      return switched(state, {
        ...changed,
        chosen: { ...draft.chosen, ...action.chosen },
        earlier: draft.earlier ?? draft.chosen,
      });
    case 'readAsBefore':
      return switched(state, { ...changed, chosen: draft.earlier ?? draft.chosen, earlier: null });
    case 'read': {
      const { request, reading, problem } = action;
      if (request !== draft.unread) return step(state);
      // What could not be read stays unread, so that the next press tries again.
      const next = { ...withReading(draft, request.input, reading), unread: problem && request };
      const shown = { ...state, draft: next, problem, waiting: null };
      return state.waiting && !problem ? finish(shown, next, state.waiting) : step(shown);
    }
    case 'correct':
      return show(withTable(corrected(draft.table, action.id, action.correction)));
    case 'addRow': {
      const table = { ...draft.table, added: draft.table.added + 1 };
      return show({ ...withTable(table), page: Infinity, sought: '' }, { kind: 'focusLastRow' });
    }
    case 'look':
      return show({ ...draft, page: action.page, sought: action.sought });
    case 'finish':
      if (!draft.unread) return finish(state, draft, action.purpose);
      return read({ ...state, waiting: action.purpose, problem: null }, draft);
    case 'saved':
      return show({ ...draft, saved: action.list, isReplaced: false, changes: 'none' });
    case 'errand':
      return step({ ...state, problem: null }, { kind: 'errand', errand: action.errand });
    case 'failed':
      return step({ ...state, problem: action.problem });
    default:
      return step(state);
  }
}

function closed(state: Editor): Editor {
  const { draft } = state;
  if (!draft) return state;
  const [key, left] = [draft.original?.id ?? '', new Map(state.left)];
  if (draft.changes === 'none') left.delete(key);
  // Whatever New list brings back, it saves over nothing.
  else left.set(key, { ...draft, changes: 'broughtBack', saved: draft.original && draft.saved });
  return { ...state, draft: null, left, waiting: null, problem: null };
}

function read(state: Editor, draft: Draft, isTyping: boolean = false): Step {
  const request = { input: draft.held?.input ?? draft.typed, chosen: draft.chosen };
  return step({ ...state, draft: { ...draft, unread: request } }, { kind: 'read', request, isTyping });
}

/** The button that was pressed goes, so the focus needs another. */
function switched(state: Editor, draft: Draft): Step {
  const next = read(state, draft);
  return step(next.state, { kind: 'focusReading' }, ...next.effects);
}

function finish(state: Editor, draft: Draft, purpose: Purpose): Step {
  const { options, isSpoken, table } = draft;
  const entries = entriesOf(rowsOf(table));
  const problem = objectionTo(draft, entries, purpose === 'play' || purpose === 'share');
  const next = { ...state, problem };
  if (problem) return step(next);
  const { language, rules } = options;
  const list = { id: '', name: tidy(draft.name), language, rules, ...(isSpoken && { isSpoken }), entries };
  if (purpose === 'split') return step(next, { kind: 'saveGroups', list, groups: groupsOf(rowsOf(table)) });
  return step(next, { kind: 'save', purpose, list, replaced: replacedBy(draft, entries), options });
}
