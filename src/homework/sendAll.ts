// All of a list's results on this device, on their way to another in one link or file.
import { linkWith, type Link } from '../links/address.ts';
import { makeClassFragment } from '../links/homeworkInText.ts';
import { message, type Message } from '../messages/message.ts';

export interface Batch {
  /** The list's name. */
  readonly name: string;
  readonly fragments: readonly string[];
  /** False when it was opened from the table. */
  readonly offersTable: boolean;
}

/** Null while the dialog is closed. */
export type Sending =
  (Batch & Link & { readonly url: string; readonly file: string; readonly news: Message | null }) | null;

export type Action =
  | { type: 'open'; batch: Batch; site: string | null }
  | { type: 'close' | 'copy' | 'download' | 'showTable' }
  | { type: 'tell'; news: Message };

export type Effect =
  { kind: 'copy'; url: string } | { kind: 'download'; name: string; file: string } | { kind: 'showTable' };

export function update(state: Sending, action: Action): { state: Sending; effects: Effect[] } {
  if (action.type === 'open') return { state: opened(action.batch, action.site), effects: [] };
  if (!state || action.type === 'close') return { state: null, effects: [] };
  if (action.type === 'tell') return { state: { ...state, news: action.news }, effects: [] };
  if (action.type === 'showTable') return { state: null, effects: [{ kind: 'showTable' }] };
  if (action.type === 'copy') return { state, effects: [{ kind: 'copy', url: state.url }] };
  return { state, effects: [{ kind: 'download', name: state.name, file: state.file }] };
}

function opened(batch: Batch, site: string | null): Sending {
  const link = linkWith(makeClassFragment(batch.fragments), site);
  return {
    ...batch,
    url: link.url,
    isScannable: link.isScannable && site !== null,
    warnings: link.warnings.map((each) => (each.id === 'link.long' ? message('handIn.all.long') : each)),
    file: batch.fragments.map((fragment) => `${linkWith(fragment, site).url}\n`).join(''),
    news: null,
  };
}
