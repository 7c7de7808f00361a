// All that the first screen can do without. A part imports only from the first screen's code, never from
// another part, because only the file that was asked for can be asked for again.
import { loadPart } from '../platform/loadPart.ts';
import type { Store } from './store.ts';

export const dialogsPart = loadPart(() => import('./dialogs/dialogs.ts'));
export const linksPart = loadPart(() => import('./links.ts'));
export const wordsPart = loadPart(() => import('../platform/computerWords.ts'));
export const vettingPart = loadPart(() => import('../platform/vetting.ts'));

type Opens =
  'openHelp' | 'openSettings' | 'openClue' | 'openLists' | 'openMatchSetup' | 'showFinale' | 'openResultLink';

/** What a button that opens a dialog does. */
export function opener(store: Store, name: Opens): () => void {
  return () =>
    store.inBackground(
      dialogsPart().then((dialogs) => {
        store.dispatch({ type: 'retract', start: 'notice.notLoaded' });
        return dialogs[name](store);
      }),
    );
}
