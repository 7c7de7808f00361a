// What reaches the page from outside it: a link, or a dropped file.
import { withLists, withSharing } from './onDemand.ts';
import type { Store } from './store.ts';

export function connectArrivals(store: Store): void {
  const openLink = (): void => {
    const fragment = location.hash.slice(1);
    if (fragment !== '') withSharing((sharing) => sharing.openLink(store, fragment));
  };
  openLink();
  addEventListener('hashchange', openLink);

  // Left alone, the browser would open the file in place of the game.
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    withLists((lists) => lists.openFile(store, file));
  });
}
