import { dialogsPart } from '../opening.ts';
import type { Store } from '../store.ts';

const FILES_TYPE = 'Files';

/** Left alone, the browser would open a dropped file in place of the game. */
export function connectFileDrop(store: Store): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes(FILES_TYPE) && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    store.inBackground(dialogsPart().then(({ openFile }) => openFile(store, file)));
  });
}
