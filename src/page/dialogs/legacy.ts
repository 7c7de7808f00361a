// The dialogs that have no state and update of their own yet.
import type { Dialogs, World } from '../../app/world.ts';
import { closeDialogs, renderDialogs } from './dialog.ts';
import { legacy, storeOf } from './legacyStore.ts';
import { openFile, openLists } from './lists/library.ts';
import { openShare } from './share.ts';

export function legacyDialogs(
  world: World,
): Omit<Dialogs, 'results' | 'setup' | 'backUp' | 'setAside' | 'restore'> {
  Object.assign(legacy, world);
  const store = storeOf(world);
  store.watch(renderDialogs);

  return {
    library: (news) => openLists(store, news),

    file: (file) => openFile(store, file),

    share: (shared, about) => openShare(store, shared, about),

    closeAll: closeDialogs,
  };
}
