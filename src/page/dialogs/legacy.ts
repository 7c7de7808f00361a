// The dialogs that have no state and update of their own yet.
import type { Dialogs, World } from '../../app/world.ts';
import { closeDialogs, renderDialogs } from './dialog.ts';
import { legacy, storeOf } from './legacyStore.ts';

export function legacyDialogs(
  world: World,
): Omit<
  Dialogs,
  'results' | 'setup' | 'library' | 'edit' | 'file' | 'share' | 'backUp' | 'setAside' | 'restore'
> {
  Object.assign(legacy, world);
  const store = storeOf(world);
  store.watch(renderDialogs);

  return {
    closeAll: closeDialogs,
  };
}
