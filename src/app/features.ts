// The teacher's half. Each feature is a store of its own, and none of them knows the page.
import { legacyDialogs } from '../page/dialogs/legacy.ts';
import { restoreIfBackup, startBackup, type BackupStore } from './backup.ts';
import { startHandIn } from './handIn.ts';
import { startSetup } from './setup.ts';
import { startResults } from './results.ts';
import type { Services, World } from './world.ts';

export interface Features {
  readonly world: World;
  readonly backup: BackupStore;
  readonly results: ReturnType<typeof startResults>;
  readonly setup: ReturnType<typeof startSetup>;
  readonly handIn: ReturnType<typeof startHandIn>;
}

export function startFeatures(services: Services): Features {
  const world: World = {
    ...services,
    dialogs: {
      library: (news) => old.library(news),

      file: (file) => old.file(file),

      backUp: () => backup.dispatch({ type: 'backUp' }),
      setAside: () => backup.dispatch({ type: 'openSetAside' }),
      restore: (file) => restoreIfBackup(backup, file),

      setup: (list, options, cluesShown) => setup.open(list, options, cluesShown),

      share: (shared, about) => old.share(shared, about),

      results: (fragment) => results.dispatch({ type: 'open', fragment }),

      closeAll() {
        backup.dispatch({ type: 'close' });
        results.dispatch({ type: 'close' });
        setup.dispatch({ type: 'close' });
        handIn.dispatch({ type: 'close' });
        old.closeAll();
      },
    },
  };
  const results = startResults(world);
  const old = legacyDialogs(world);
  const setup = startSetup(world);
  const handIn = startHandIn(world);
  const backup = startBackup(world);

  return { backup, setup, handIn, results, world };
}
