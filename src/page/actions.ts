// The buttons around the field: when each shows, and what it does.
import { giveUp } from '../game/index.ts';
import { byId } from './dom.ts';
import { inBackground } from './notices.ts';
import type { Store } from './store.ts';

export function connectActions(store: Store): void {
  byId('give-up').onclick = () =>
    store.play({ ...store.state.session, game: giveUp(store.state.session.game) }, '');
  byId('help').onclick = () => inBackground(import('./dialogs/help.ts').then(({ openHelp }) => openHelp()));
  store.watchPlay(({ view }) => {
    byId('give-up').hidden = view.stage !== 1;
    byId('choices').hidden = view.stage !== 0;
  });
}
