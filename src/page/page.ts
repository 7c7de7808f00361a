// Joins the store to the browser. The game is playable from here on, with or without the canvas.
import { findLanguage, LANGUAGES } from '../game/letters/languages.ts';
import { explain, message, NOT_LOADED } from '../messages/message.ts';
import { linkIn, mendAddress } from '../platform/address.ts';
import { browserClock, MINUTE, newId } from '../platform/clock.ts';
import { loadFont } from '../platform/font.ts';
import { siteAddress } from '../platform/home.ts';
import { loadPart } from '../platform/loadPart.ts';
import { keepForOffline, markTabOpen } from '../platform/offline.ts';
import { Saves } from '../platform/saves.ts';
import { fetchLanguage, say, speakIn } from '../platform/say.ts';
import { copy, offerToShare } from '../platform/sharing.ts';
import { browserStorage } from '../platform/storage.ts';
import { describeRound } from '../play/result.ts';
import { connectSaving } from '../play/saving.ts';
import { defaultSettings, loadSettings } from '../play/settings.ts';
import { initialState } from '../play/state.ts';
import { Store, type Feature } from '../play/store.ts';
import { connectDoubleTapGuard } from './doubleTap.ts';
import { connectField } from './field.ts';
import { connectPanels } from './panels.ts';
import { connectSound } from './sound.ts';
import { connectStrayKeys } from './strayKeys.ts';
import { connectTouch } from './touch.ts';

/** The game's own dialogs load on demand too. */
const DIALOGS: Feature = {
  load: loadPart(() => import('./dialogs.ts')),
  modes: [],
  actions: ['help', 'settings', 'showResult', 'showGames'],
};

export async function startPage(features: readonly Feature[]): Promise<Store> {
  mendAddress();
  markTabOpen();
  const device = browserStorage('localStorage');
  const saves = new Saves({ device, tab: browserStorage('sessionStorage'), now: Date.now, newId });
  const state = initialState(
    { ...defaultSettings(navigator.languages), ...loadSettings(saves) },
    browserClock.today(),
  );
  const store = new Store(state, { saves, clock: browserClock, random: Math.random }, [...features, DIALOGS]);
  const { dispatch } = store;

  const ui = takeLanguageFromAddress();
  await connectSaving(store, () => location.search);
  await connectLanguage(store, ui);
  saves.onProblem(
    (problem) => dispatch({ type: 'notify', message: problem }),
    () => dispatch({ type: 'clearNotices', prefix: 'storage.unavailable' }),
  );
  saves.onChange('hushword:', (_, isOwn) => isOwn || store.refresh());
  await followLinks(store);
  followDate(store);

  // The field replays early typing, so it comes after the address's options and before the first render.
  connectField(store);
  connectPanels(store);
  connectStrayKeys(store);
  connectDoubleTapGuard();
  connectTouch();
  connectFileDrop(store);
  connectSound(store);
  store.on('shareResult', () => shareResult(store));
  return store;
}

/** What can wait until the canvas is there. */
export async function finishLoading(store: Store): Promise<void> {
  for (const feature of store.features.filter(({ isUrgent }) => isUrgent)) {
    let isWanted = false;
    store.watch(() => {
      if (isWanted || !feature.controls?.(store).length) return;
      isWanted = true;
      // A failure is reported when the feature is really used.
      store.load([feature]).catch(() => null);
    });
  }
  await loadFont();
  await keepForOffline(store.refresh);
}

/** `?ui=es` leaves the address, so that it can't overrule a later choice. */
function takeLanguageFromAddress(): string | undefined {
  const address = new URL(location.href);
  const given = address.searchParams.get('ui')?.slice(0, 40);
  address.searchParams.delete('ui');
  if (given !== undefined) history.replaceState(null, '', address);
  return given;
}

/** Keeps the interface in the chosen language. Settles once the first language has come, or failed to. */
function connectLanguage(store: Store, given: string | undefined): Promise<void> {
  const { dispatch } = store;
  const ui = given && findLanguage(given);
  if (ui) dispatch({ type: 'configure', change: { ui } });
  else if (given !== undefined) {
    const cause = message('options.unknownLanguage', { given, known: Object.keys(LANGUAGES).sort() });
    dispatch({ type: 'notify', message: message('notice.badAddress', { cause }) });
  }

  const wanted = (): string => store.state.settings.ui || defaultSettings(navigator.languages).language;
  const follow = async (): Promise<void> => {
    const language = wanted();
    if (language === store.state.ui) return;
    await fetchLanguage(language);
    if (language !== wanted()) return;
    speakIn(language);
    dispatch({ type: 'translated', language });
  };
  const report = (error: unknown): void => dispatch({ type: 'notify', message: explain(error) });
  store.watch(({ settings }, before) => settings !== before.settings && follow().catch(report));
  return follow().catch(report);
}

/**
 * A link stays in the address until its feature has read it. Then it goes, or a reload would open it again.
 * Settles once the first has been read or failed to load, so that nothing is typed into the wrong game meanwhile.
 */
function followLinks(store: Store): Promise<void> {
  const follow = (): void => {
    const link = linkIn(location.href);
    const [action] = link ? store.features.flatMap(({ readLink }) => readLink?.(link.fragment) ?? []) : [];
    if (action) store.dispatch(action);
  };
  store.on('linkRead', () => history.replaceState(null, '', linkIn(location.href)?.address));
  follow();
  addEventListener('hashchange', follow);
  addEventListener('online', follow);
  return new Promise((resolve) => {
    store.on('linkRead', () => resolve());
    store.watch(({ notices }) => notices.some((notice) => notice.message === NOT_LOADED) && resolve());
    if (!linkIn(location.href)) resolve();
  });
}

/** A tab may be reloaded or woken on a later day, or stay in view past midnight. */
function followDate(store: Store): void {
  const { today } = store.clock;
  const wake = (): void => {
    // A link that waits to be opened comes before the new day's word.
    if (!document.hidden && !linkIn(location.href)) store.dispatch({ type: 'woken', today: today() });
  };
  wake();
  document.addEventListener('visibilitychange', wake);
  setInterval(() => today() === store.state.today || wake(), MINUTE);
}

async function shareResult(store: Store): Promise<void> {
  const { session } = store.state;
  const details = store.findMode(session.mode).result?.(store.state, session.mode) ?? {};
  const result = describeRound(store.screen.view, say, details, siteAddress());
  if (await offerToShare(result)) return;
  if (await copy(result)) store.notify(message('result.copied'));
  else store.dispatch({ type: 'showResult', text: result });
}

const FILES_TYPE = 'Files';

/** Left alone, the browser would open a dropped file in place of the game. */
function connectFileDrop({ dispatch }: Store): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes(FILES_TYPE) && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    dispatch({ type: 'dropFile', file });
  });
}
