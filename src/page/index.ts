import { connectActions } from './actions.ts';
import { connectAnnouncements } from './announcements.ts';
import { connectAppearance } from './appearance.ts';
import { connectField } from './field.ts';
import { connectHistory } from './history.ts';
import { connectKeyboard } from './keyboard.ts';
import { connectKeys } from './keys.ts';
import { connectOptions } from './options.ts';
import { afterEnter } from './session.ts';
import type { Store } from './store.ts';
import { connectTouch } from './touch.ts';

/** Brings the HTML to life. The game is playable from here on, with or without the canvas. */
export function connectPage(store: Store): void {
  const enter = (text: string): void => {
    const session = afterEnter(store.state.session, text);
    const isRefused = store.state.view.stage === 0 && session.game.secret === null;
    store.play(session, isRefused ? text : '');
  };
  connectAnnouncements(store);
  // Before the field, which replays early typing under the address's options.
  connectOptions(store);
  connectField(store, enter);
  connectKeyboard();
  connectTouch();
  connectKeys(store, (letter) => store.play(afterEnter(store.state.session, letter)));
  connectActions(store);
  connectAppearance(store);
  connectHistory(store);
}
