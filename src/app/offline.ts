// Keeps the game for when there is no network, and shows the news of that copy.
import { showOfflineLine } from '../page/panels/offlineLine.ts';
import type { GameStore } from '../page/store.ts';
import { keepForOffline } from '../platform/offline.ts';

export function connectOffline(game: GameStore): Promise<void> {
  game.watch(() => showOfflineLine(game.screen, game.dispatch));
  return keepForOffline((copy) => game.dispatch({ type: 'offlineCopy', copy }));
}
