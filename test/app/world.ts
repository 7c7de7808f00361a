import { makePreview } from '../../src/lists/read/preview.ts';
import { inEnglish } from '../../src/messages/english.ts';
import { createStore } from '../../src/platform/store.ts';
import { defaultSettings } from '../../src/play/settings.ts';
import { initialState } from '../../src/play/state.ts';
import { update } from '../../src/play/update.ts';
import { loadSettings, saveSettings } from '../../src/saves/settings.ts';
import { memoryDevice, savesOn } from '../saves/storage.ts';

/** A tab without a browser. It notes what was downloaded, copied and opened. */
export function testWorld(device = memoryDevice(), changes = {}) {
  const saves = savesOn(device);
  const [downloads, copied, opened] = [[], [], []];
  const game = createStore({
    initial: initialState({ ...defaultSettings([]), ...loadSettings(saves) }, null),
    update: (state, action) => update(state, { ...action, at: (device.time += 1000) }),
    perform: ({ kind, change }) => kind === 'saveSettings' && saveSettings(saves, change),
    failed(error) {
      throw error;
    },
  });
  const noting =
    (name) =>
    (...args) =>
      void opened.push([name, ...args]);
  return {
    device,
    downloads,
    copied,
    opened,
    game,
    saves,
    say: inEnglish,
    random: () => 0.5,
    today: () => new Date(device.time).toISOString().slice(0, 10),
    site: 'https://example.org/hushword/',
    read: makePreview,
    download: (name, text) => downloads.push({ name, text }),
    copy: async (text) => copied.push(text) > 0,
    offerToShare: async () => false,
    focus() {},
    dialogs: new Proxy({}, { get: (_, name) => noting(name) }),
    ...changes,
  };
}

/** Waits for the effects that are under way. */
export const settle = () => new Promise((resolve) => setTimeout(resolve));
