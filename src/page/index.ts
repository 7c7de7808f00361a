import { connectActions } from './actions.ts';
import { connectAnnouncements } from './announcements.ts';
import { connectAppearance } from './appearance.ts';
import { connectArrivals } from './arrivals.ts';
import { connectBanner } from './banner.ts';
import { connectField } from './field.ts';
import { connectHistory } from './history.ts';
import { connectKeyboard } from './keyboard.ts';
import { connectKeys } from './keys.ts';
import { clearRemarks } from './notices.ts';
import { connectOptions, followAddress } from './options.ts';
import type { Store } from './store.ts';
import { connectTouch } from './touch.ts';
import { connectTurns, enter } from './turns.ts';

/** Brings the HTML to life. The game is playable from here on, with or without the canvas. */
export function connectPage(store: Store): void {
  store.watchPlay(({ view }, before) => view.stage !== before.view.stage && clearRemarks());
  connectTurns(store);
  followAddress(store);
  // The field replays early typing: after the address's options are in force, and before the rest is shown.
  connectField(store, (text) => enter(store, text));
  connectAnnouncements(store);
  connectAppearance(store);
  connectActions(store);
  connectBanner(store);
  connectKeys(store);
  connectHistory(store);
  connectOptions(store);
  connectKeyboard();
  connectTouch();
  connectArrivals(store);
  document.body.classList.remove('waiting');
}
