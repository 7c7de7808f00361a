// A tab without a browser: the real store, saving and modes, over storage in a Map.
import { vi } from 'vitest';
import { inEnglish } from '../src/messages/english.ts';
import { Problem } from '../src/messages/message.ts';
import { connectComputer } from '../src/modes/computer/connect.ts';
import { computer } from '../src/modes/computer/feature.ts';
import { connectDaily } from '../src/modes/daily/connect.ts';
import { daily } from '../src/modes/daily/feature.ts';
import { connectFriend } from '../src/modes/friend/connect.ts';
import { friend } from '../src/modes/friend/feature.ts';
import { connectRun } from '../src/modes/run/connect.ts';
import { run } from '../src/modes/run/feature.ts';
import { connectTeams } from '../src/modes/teams/connect.ts';
import { teams } from '../src/modes/teams/feature.ts';
import { startMatch } from '../src/modes/teams/mode.ts';
import { connectSaving, findOffer } from '../src/play/saving.ts';
import { currentView, isFirstScreen } from '../src/play/session.ts';
import { defaultSettings, loadSettings } from '../src/play/settings.ts';
import { initialState } from '../src/play/state.ts';
import { Store } from '../src/play/store.ts';
import { memoryDevice, savesOn } from './device.ts';
import { seeded } from './play.ts';

export const OPTIONS = { rules: 'classic', language: 'en', lives: 6 };
export const PETS = [{ word: 'cat', clue: 'It purrs' }, { word: 'dog' }];
export const makeThought = (guess) => ({ guess, fitting: 3, containing: 2, word: null });

/** The feature, with `start(store)` in the place of its page. */
export const headless = (feature, start) => ({
  ...feature,
  onEarlyPress: undefined,
  load: async () => ({ start }),
});

/** The five modes. The computer takes the letters in order, and its pauses last until `tab.endPause()`. */
export function headlessModes(tab) {
  const wait = (milliseconds) => new Promise((end) => tab.pauses.push({ milliseconds, end }));
  return [
    headless(daily, connectDaily),
    headless(run, connectRun),
    headless(friend, (store) => connectFriend(store, (shared) => tab.handedOut.push(shared))),
    headless(computer, (store) => connectComputer(store, async (view) => tab.think(view), wait)),
    headless(teams, connectTeams),
  ];
}

/**
 * Opens a tab on that device. `features` is a list, or a function from the tab to one. `tab` is the tab's own
 * storage, and `query` is the address's. With `isPreloaded`, no action has to wait for its feature.
 * `say` knows the messages of a feature that has its own.
 */
export async function openTab(device = memoryDevice(), choices = {}) {
  const { features = headlessModes, settings = {}, tab: storage = memoryDevice(), query = '' } = choices;
  const { say = inEnglish } = choices;
  const hold = device.storage();
  const saves = savesOn(device, storage, hold);
  const bugs = [];
  const tab = {
    device,
    storage,
    saves,
    /** The time since the page opened, and the pause before each action, in milliseconds. */
    time: 0,
    pace: 1000,
    /** The secrets that went out as links. */
    handedOut: [],
    pauses: [],
    think: ({ guessCount }) => makeThought('abcdefghijklmnopqrstuvwxyz'[guessCount]),

    get state() {
      return tab.store.state;
    },
    get screen() {
      return tab.store.screen;
    },
    get session() {
      return tab.state.session;
    },
    get view() {
      return currentView(tab.session);
    },
    get mode() {
      return tab.session.mode;
    },
    get banner() {
      return say(tab.screen.banner);
    },
    /** What the first screen offers to continue, in English. */
    get offer() {
      const offered = isFirstScreen(tab.session) && findOffer(tab.store);
      return offered ? say(offered.line) : null;
    },
    /** The notices' ids. */
    get notices() {
      return tab.state.notices.map(({ message }) => message.id);
    },
    /** The action types of the buttons on view. */
    get controls() {
      return tab.screen.controls.map(({ action }) => action.type);
    },

    // These three return at once, so they chain. Follow them with `settle` where something must be fetched.
    send(type, rest = {}) {
      tab.time += tab.pace;
      tab.store.dispatch({ type, ...rest });
      return tab;
    },
    enter: (...texts) => texts.reduce((_, text) => tab.send('enter', { text }), tab),
    agree: () => tab.send('answer', { isYes: true }),

    /** Presses the button on view that has this English label or action type. */
    press(name) {
      const found = tab.screen.controls.find(({ label, action }) => [action.type, say(label)].includes(name));
      if (!found) throw new Error(`There is no "${name}" among ${tab.controls.join(', ')}`);
      return tab.send(found.action.type, found.action).settle();
    },
    /** Presses the button of the first screen's offer. */
    resume() {
      const { action } = findOffer(tab.store);
      return tab.send(action.type, action).settle();
    },
    /** Opens a link, given what follows its `#`. */
    follow(fragment) {
      const [action] = tab.store.features.flatMap(({ readLink }) => readLink?.(fragment) ?? []);
      return tab.send(action.type, action).settle();
    },
    endPause() {
      tab.pauses.at(-1).end();
      return tab.settle();
    },
    /** Waits for all that is under way. Throws what the player would have seen as an unexpected error. */
    settle: async () => {
      await vi.dynamicImportSettled();
      if (bugs.length > 0) throw bugs.shift();
      return tab;
    },
    /** From now on it hears nothing of other tabs. */
    close: () => hold.close(),
    /** Gives the new tab that takes this one's place. */
    reload(changes = {}) {
      tab.close();
      return openTab(device, { ...choices, tab: storage, ...changes });
    },
  };

  const clock = {
    elapsed: () => tab.time,
    today: () => new Date(device.time).toISOString().slice(0, 10),
    offset: () => 0,
  };
  const store = new Store(
    initialState({ ...defaultSettings([]), ...settings, ...loadSettings(saves) }, clock.today()),
    { saves, clock, random: seeded(choices.seed ?? 1) },
    typeof features === 'function' ? features(tab) : features,
  );
  tab.store = store;
  const { report, dispatch } = store;
  store.report = (error) => (error instanceof Problem ? report(error) : bugs.push(error));

  if (choices.isPreloaded) await store.load(store.features);
  await connectSaving(store, () => query);
  saves.onProblem(
    (problem) => dispatch({ type: 'notify', message: problem }),
    () => dispatch({ type: 'clearNotices', prefix: 'storage.unavailable' }),
  );
  saves.onChange('hushword:', (_, isOwn) => isOwn || store.refresh());
  dispatch({ type: 'woken', today: clock.today() });
  return tab.settle();
}

/** A tab on a new device, with these settings and every mode loaded. */
export const newTab = (settings = {}) => openTab(memoryDevice(), { settings, isPreloaded: true });

/** Starts a match. `more` is the rest of its plan. */
export const playMatch = (tab, match, more = {}) =>
  tab.send('start', startMatch(tab.state, { match, name: 'Pets', ...more }, OPTIONS));
