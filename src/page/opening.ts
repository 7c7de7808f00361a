// Fetching the dialogs, and opening one.
import type { DialogName } from '../play/actions.ts';
import { loadPart } from '../platform/loadPart.ts';
import type { Store } from './store.ts';

export const dialogsPart = loadPart(() => import('./dialogs/dialogs.ts'));

const OPENERS = {
  help: 'openHelp',
  settings: 'openSettings',
  clue: 'openClue',
  lists: 'openLists',
  matchSetup: 'openMatchSetup',
  question: 'followState',
  finale: 'showFinale',
  resultLink: 'openResultLink',
} as const satisfies Record<DialogName, string> & Record<string, string>;

export async function openDialog(store: Store, name: keyof typeof OPENERS): Promise<void> {
  const dialogs = await dialogsPart();
  store.dispatch({ type: 'retract', start: 'notice.notLoaded' });
  dialogs.followState(store);
  return dialogs[OPENERS[name]](store);
}
