// Keeps the game, and the words of the chosen language, for when there is no network.
import { keepForOffline } from '../platform/offline.ts';
import { announceOfflineCopy, hasOfflineCopy } from './panels/offlineLine.ts';
import { wordsPart } from './parts.ts';
import type { Store } from './store.ts';

export async function connectOffline(store: Store): Promise<void> {
  const hadCopy = await hasOfflineCopy();
  if (!(await keepForOffline())) return;
  // Help reads this.
  document.body.classList.add('kept-offline');
  if (!hadCopy) announceOfflineCopy();
  store.watch((state, before) => {
    const { language } = state.session.game.options;
    if (state !== before && language === before.session.game.options.language) return;
    wordsPart()
      .then(({ poolFor }) => poolFor(language))
      .catch(() => undefined);
  });
}
