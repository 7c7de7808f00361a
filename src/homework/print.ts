// What the browser prints in place of the page.
import type { Link } from '../links/address.ts';
import type { Shared } from '../links/invitation.ts';
import { message, type Message } from '../messages/message.ts';
import { worksheetOf, type Worksheet } from './worksheet.ts';

/** Null while the page prints as itself. */
export type Printing = Worksheet | null;

export type Action =
  | { type: 'open'; shared: Shared; link: Link; hasSite: boolean; leftOut: number }
  | { type: 'close' }
  | { type: 'failed'; problem: Message };

export type Effect =
  { kind: 'print' } | { kind: 'keep'; shared: Shared } | { kind: 'tell'; news: readonly Message[] };

export function update(state: Printing, action: Action): { state: Printing; effects: Effect[] } {
  if (action.type === 'close') return { state: null, effects: [] };
  if (action.type === 'failed') return { state, effects: [{ kind: 'tell', news: [action.problem] }] };
  const { shared, link, hasSite, leftOut } = action;
  const url = link.isScannable ? link.url : null;
  const news = url ? [...link.warnings] : [message(hasSite ? 'print.tooLong' : 'print.noSite')];
  if (leftOut > 0) news.push(message('dialog.leftOut', { count: leftOut }));
  const keep: Effect[] = url ? [{ kind: 'keep', shared }] : [];
  return { state: worksheetOf(shared, url), effects: [{ kind: 'tell', news }, ...keep, { kind: 'print' }] };
}
