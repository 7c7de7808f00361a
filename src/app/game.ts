// Joins the pure game to the browser and the page. It is playable from here on, with or without the canvas.
import { linkIn } from '../links/inAddress.ts';
import { causeOf } from '../messages/message.ts';
import { connectField } from '../page/input/field.ts';
import { connectFileDrop } from '../page/input/fileDrop.ts';
import { connectStrayKeys } from '../page/input/strayKeys.ts';
import { applyScheme, systemIsDark } from '../page/panels/header.ts';
import { renderPage } from '../page/render.ts';
import type { GameStore } from '../page/store.ts';
import { hasShareSheet } from '../platform/clipboard.ts';
import { connectDoubleTapGuard } from '../platform/doubleTap.ts';
import { newId } from '../platform/ids.ts';
import { loadPart } from '../platform/loadPart.ts';
import { askToPersist, browserStorage } from '../platform/storage.ts';
import { createStore } from '../platform/store.ts';
import { connectTouch } from '../platform/touch.ts';
import type { Action, Effect } from '../play/actions.ts';
import { screenOf } from '../play/screen.ts';
import { defaultSettings } from '../play/settings.ts';
import { initialState, type State } from '../play/state.ts';
import { update } from '../play/update.ts';
import { Sessions } from '../saves/sessions.ts';
import { loadSettings } from '../saves/settings.ts';
import { Saves } from '../saves/storage.ts';
import { perform, type Outside } from './effects.ts';
import type { Extras } from './extras.ts';
import { connectLanguage } from './language.ts';
import { countDue } from './review.ts';
import { today } from './today.ts';

export interface App extends Outside {
  readonly game: GameStore;
}

const MINUTE = 60_000;

const extrasPart = loadPart(() => import('./extras.ts'));

const failed = (error: unknown): Action => ({ type: 'notify', message: causeOf(error), until: 'stage' });

export async function startGame(): Promise<App> {
  const [device, tab] = [browserStorage('localStorage'), browserStorage('sessionStorage')];
  const saves = new Saves({ device, tab, now: Date.now, newId });
  const sessions = new Sessions(saves);
  const saved = sessions.loadTab();
  let started: Extras | undefined;
  const extras = async (): Promise<Extras> => {
    const { startExtras } = await extrasPart();
    game.dispatch({ type: 'retract', start: 'notice.notLoaded' });
    return (started ??= startExtras(game, saves, sessions));
  };
  const settings = { ...defaultSettings(navigator.languages), ...loadSettings(saves) };
  const game = createGame(initialState(settings, saved?.session ?? null), { saves, sessions, extras });
  const withExtras = (use: (loaded: Extras) => unknown): void =>
    void extras().then(use, (error: unknown) => game.dispatch(failed(error)));

  await connectLanguage(game);
  saves.reportOutOfDate();
  game.dispatch({ type: 'loaded', query: saved?.query === location.search ? null : location.search });
  saves.onProblem(
    (message) => game.dispatch({ type: 'notify', message }),
    () => game.dispatch({ type: 'retract', start: 'storage.unavailable' }),
  );
  saves.onChange('hushword:list:', (_, isOwn) => isOwn && askToPersist());
  sessions.onChange((movedOn) => game.dispatch({ type: 'otherTab', movedOn }));
  followLinks(game, withExtras);
  followDate(game, countDue({ game, saves, today }));

  // The field replays early typing: after the address's options are in force, and before the rest is shown.
  connectField(game);
  game.watch(() => renderPage(game.screen, game.dispatch));
  systemIsDark.addEventListener('change', () => applyScheme(game.state.settings));
  connectDoubleTapGuard();
  connectStrayKeys(game);
  connectTouch();
  connectFileDrop((file) => withExtras(({ dialogs }) => dialogs.file(file)));
  // A share sheet must open during the press that asks for it, which leaves no time to fetch anything.
  const prepare = (): void => void (hasShareSheet() && extrasPart().catch(() => undefined));
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, prepare, { once: true });
  return { game, saves, sessions, extras };
}

function createGame(initial: State, outside: Outside): GameStore {
  const store = createStore<State, Action, Effect>({
    initial,
    update: (state, action) => update(state, { ...action, at: performance.now() }),
    perform: (effect, dispatch) => perform(effect, dispatch, outside),
    failed,
  });
  const game = Object.assign(store, { screen: screenOf(initial) });
  store.watch((state) => (game.screen = screenOf(state)));
  return game;
}

/** A tab may be reloaded or woken on a later day, or stay in view past midnight. */
function followDate(game: GameStore, recount: () => void): void {
  let known = today();
  const wake = (): void => {
    if (document.hidden) return;
    known = today();
    recount();
    // A link that waits to be opened comes before the new day's word.
    if (!linkIn(location.href)) game.dispatch({ type: 'woken', today: known });
  };
  wake();
  document.addEventListener('visibilitychange', wake);
  setInterval(() => today() === known || wake(), MINUTE);
}

function followLinks(game: GameStore, withExtras: (use: (loaded: Extras) => void) => void): void {
  // A link stays in the address until it can be read. Then it goes, or a reload would open it again.
  const open = (extras: Extras): void => {
    const link = linkIn(location.href);
    if (!link) return;
    history.replaceState(null, '', link.address);
    if (link.kind === 'today') game.dispatch({ type: 'daily' });
    else if (link.kind === 'invitation') extras.openLink(link.fragment);
    else {
      game.dispatch({ type: 'retract', start: 'link' });
      extras.dialogs.results(link.fragment);
    }
  };
  const follow = (): unknown => linkIn(location.href) && withExtras(open);
  follow();
  addEventListener('hashchange', follow);
  addEventListener('online', follow);
}
