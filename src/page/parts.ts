// All that the first screen can do without. Each is fetched at its first use.
import { loadPart } from '../platform/loadPart.ts';
import type { Store } from './store.ts';

export const dialogsPart = loadPart(() => import('./dialogs/dialogs.ts'));
export const linksPart = loadPart(() => import('../platform/address.ts'));
export const wordsPart = loadPart(() => import('../platform/computerWords.ts'));
export const speechPart = loadPart(() => import('../platform/speech.ts'));

type Opens =
  | 'openHelp'
  | 'openSettings'
  | 'openClue'
  | 'openLists'
  | 'openMatchSetup'
  | 'showFinale'
  | 'followState'
  | 'openResultLink';

/** What a button that opens a dialog does. */
export function opener(store: Store, name: Opens): () => void {
  return () =>
    store.inBackground(
      dialogsPart().then((dialogs) => {
        store.dispatch({ type: 'retract', start: 'notice.notLoaded' });
        dialogs.followState(store);
        return dialogs[name](store);
      }),
    );
}
