// Brings the HTML to life. The game is playable from here on, with or without the canvas.
import { linkIn } from '../links/inAddress.ts';
import { defaultSettings } from '../play/settings.ts';
import { initialState } from '../play/state.ts';
import { keepOwnCopy, loadTab } from '../platform/savedSessions.ts';
import { loadSettings } from '../platform/savedSettings.ts';
import { onStorageProblem } from '../platform/storage.ts';
// Passing a whole module keeps the bundler's helpers in this script, and out of a file that the parts would share.
import * as world from './effects.ts';
import { connectDoubleTapGuard } from '../platform/doubleTap.ts';
import { connectField } from './input/field.ts';
import { connectFileDrop } from './input/fileDrop.ts';
import { connectStrayKeys } from './input/strayKeys.ts';
import { connectTouch } from '../platform/touch.ts';
import { connectLanguage } from './language.ts';
import { linksPart, opener } from './parts.ts';
import { connectRendering } from './render.ts';
import { Store } from './store.ts';

export async function startPage(): Promise<Store> {
  const settings = { ...defaultSettings(navigator.languages), ...loadSettings() };
  const saved = loadTab();
  const store = new Store(initialState(settings, saved?.session ?? null), world);
  await connectLanguage(store);
  store.dispatch({ type: 'loaded', query: saved?.query === location.search ? null : location.search });
  onStorageProblem(
    (message) => store.dispatch({ type: 'notify', message }),
    () => store.dispatch({ type: 'retract', start: 'storage.unavailable' }),
  );
  keepOwnCopy();
  followLinks(store);

  // The field replays early typing: after the address's options are in force, and before the rest is shown.
  connectField(store);
  connectRendering(store);
  connectDoubleTapGuard();
  connectStrayKeys(store);
  connectTouch();
  connectFileDrop(store);
  return store;
}

function followLinks(store: Store): void {
  const follow = (): void => {
    const link = linkIn(location.href);
    if (link?.kind === 'today') {
      history.replaceState(null, '', link.address);
      store.dispatch({ type: 'daily' });
    } else if (link?.kind === 'result') opener(store, 'openResultLink')();
    else if (link) {
      store.inBackground(linksPart().then(({ readLink }) => store.dispatch(readLink(link.fragment))));
    }
  };
  follow();
  addEventListener('hashchange', follow);
  // A link stays in the address until it has been read.
  addEventListener('online', follow);
}
