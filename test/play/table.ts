import { screenOf } from '../../src/play/screen.ts';
import { viewOf } from '../../src/play/session.ts';
import { defaultSettings } from '../../src/play/settings.ts';
import { initialState } from '../../src/play/state.ts';
import { update } from '../../src/play/update.ts';

/** A tab without a browser: it takes actions, and keeps the last one's effects. */
export function table(settings = {}, session = null) {
  const tab = {
    state: initialState({ ...defaultSettings([]), ...settings }, session),
    effects: [],
    get view() {
      return viewOf(tab.state.session);
    },
    /** The pause before each action, in milliseconds. */
    pace: 1000,
    time: 0,
    get screen() {
      return screenOf(tab.state);
    },
    get mode() {
      return tab.state.session.mode;
    },
    send(type, rest = {}) {
      ({ state: tab.state, effects: tab.effects } = update(tab.state, {
        type,
        at: (tab.time += tab.pace),
        ...rest,
      }));
      return tab;
    },
    enter: (...texts) => texts.reduce((_, text) => tab.send('enter', { text }), tab),
    agree: () => tab.send('answer', { isYes: true }),
    effect: (kind) => tab.effects.find((effect) => effect.kind === kind),
  };
  return tab;
}

export const OPTIONS = { rules: 'classic', language: 'en', lives: 6 };
export const PETS = [{ word: 'cat', clue: 'It purrs' }, { word: 'dog' }];
export const thoughtOf = (guess) => ({ guess, fitting: 3, containing: 2, word: null });
