// Brings the HTML to life. The game is playable from here on, with or without the canvas.
import { linkIn } from '../links/inAddress.ts';
import { NOT_LOADED } from '../messages/message.ts';
import { defaultSettings } from '../play/settings.ts';
import { initialState } from '../play/state.ts';
import { keepOwnCopy, loadTab } from '../platform/savedSessions.ts';
import { loadSettings } from '../platform/savedSettings.ts';
import { onStorageProblem } from '../platform/storage.ts';
import { perform } from './effects.ts';
import { connectDoubleTapGuard } from '../platform/doubleTap.ts';
import { connectField } from './input/field.ts';
import { connectFileDrop } from './input/fileDrop.ts';
import { connectStrayKeys } from './input/strayKeys.ts';
import { connectTouch } from '../platform/touch.ts';
import { connectLanguage } from './language.ts';
import { byId } from './dom.ts';
import { openDialog } from './opening.ts';
import { applyScheme, systemIsDark } from './panels/header.ts';
import { linksPart } from './parts.ts';
import { renderPage } from './render.ts';
import { Store } from './store.ts';

export async function startPage(): Promise<Store> {
  const settings = { ...defaultSettings(navigator.languages), ...loadSettings() };
  const saved = loadTab();
  const store = new Store(initialState(settings, saved?.session ?? null), perform);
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
  store.watch(() => renderPage(store.screen, store.dispatch));
  systemIsDark.addEventListener('change', () => applyScheme(store.state.settings));
  followFinale(store);
  connectDoubleTapGuard();
  connectStrayKeys(store);
  connectTouch();
  connectFileDrop(store);
  return store;
}

function followFinale(store: Store): void {
  store.watch(({ notices }) => {
    // A failure's own notice changes the state again, so the next try waits until that notice has gone.
    const hasFailed = notices.some(({ message }) => message === NOT_LOADED);
    if (store.screen.finale && !hasFailed && !byId('finale').hasChildNodes()) {
      store.inBackground(openDialog(store, 'finale'));
    }
  });
}

function followLinks(store: Store): void {
  const follow = (): void => {
    const link = linkIn(location.href);
    if (link?.kind === 'today') {
      history.replaceState(null, '', link.address);
      store.dispatch({ type: 'daily' });
    } else if (link?.kind === 'result') store.inBackground(openDialog(store, 'resultLink'));
    else if (link) {
      store.inBackground(linksPart().then(({ readLink }) => store.dispatch(readLink(link.fragment))));
    }
  };
  follow();
  addEventListener('hashchange', follow);
  // A link stays in the address until it has been read.
  addEventListener('online', follow);
}
