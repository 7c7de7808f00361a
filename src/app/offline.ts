// Keeps the game, and the words of the chosen language, for when there is no network.
import { keepForOffline } from '../platform/offline.ts';
import { announceOfflineCopy, hasOfflineCopy } from '../page/panels/offlineLine.ts';
import type { App } from './game.ts';

export async function connectOffline({ game, extras }: App): Promise<void> {
  const hadCopy = await hasOfflineCopy();
  if (!(await keepForOffline())) return;
  // Help reads this.
  document.body.classList.add('kept-offline');
  if (!hadCopy) announceOfflineCopy();
  game.watch((state, before) => {
    const { language } = state.session.game.options;
    if (state !== before && language === before.session.game.options.language) return;
    extras()
      .then(({ poolFor }) => poolFor(language))
      .catch(() => undefined);
  });
}
