// A link that is being handed out.
import type { Task } from '../game/match.ts';
import type { Link } from '../links/address.ts';
import type { Shared } from '../links/invitation.ts';
import { message, type Message, type Say } from '../messages/message.ts';

/** Null while the dialog is closed. */
export type Sharing =
  | (Link & { readonly shared: Shared; readonly about: readonly Message[]; readonly outcome: Message | null })
  | null;

export type Action =
  | { type: 'open'; shared: Shared; link: Link; about: readonly Message[] }
  | { type: 'close' | 'copy' | 'download' }
  | { type: 'chooseTask'; task: Task }
  | { type: 'copied'; isCopied: boolean }
  | { type: 'failed'; problem: Message };

export type Effect =
  | { kind: 'keep' | 'download'; shared: Shared }
  | { kind: 'reopen'; shared: Shared; about: readonly Message[] }
  | { kind: 'copy'; url: string }
  | { kind: 'selectLink' };

export function update(state: Sharing, action: Action): { state: Sharing; effects: Effect[] } {
  if (action.type === 'open') {
    const { shared, link, about } = action;
    return {
      state: { ...link, shared, about, outcome: null },
      effects: link.url ? [{ kind: 'keep', shared }] : [],
    };
  }
  if (!state || action.type === 'close') return { state: null, effects: [] };
  if (action.type === 'failed') {
    return { state: { ...state, warnings: [...state.warnings, action.problem] }, effects: [] };
  }
  if (action.type === 'chooseTask') {
    return {
      state,
      effects: [{ kind: 'reopen', shared: { ...state.shared, task: action.task }, about: state.about }],
    };
  }
  if (action.type === 'copied') {
    const outcome = message(action.isCopied ? 'dialog.share.copied' : 'dialog.share.copyYourself');
    return { state: { ...state, outcome }, effects: action.isCopied ? [] : [{ kind: 'selectLink' }] };
  }
  if (action.type === 'download') return { state, effects: [{ kind: 'download', shared: state.shared }] };
  return { state, effects: state.url ? [{ kind: 'copy', url: state.url }] : [] };
}

/** Where nothing is guessed, the rules for guessing are not named. */
export function aboutOf({ about, shared }: NonNullable<Sharing>): Message[] {
  const count = message('dialog.share.count', { count: shared.entries.length });
  return about.map((line) => (shared.task === 'spell' && line.id === 'dialog.share.about' ? count : line));
}

export function titleOf({ name }: Shared, say: Say): string {
  return name || say(message(name === null ? 'dialog.share.secret' : 'dialog.share.list'));
}
