// The teacher's half. Each feature is a store of its own, and none of them knows the page.
import { makeLink } from '../links/address.ts';
import { restoreIfBackup, startBackup, type BackupStore } from './backup.ts';
import { opening, startEditor } from './editor.ts';
import { startHandIn } from './handIn.ts';
import { startLibrary, storedIn } from './library.ts';
import { printing, startPrint } from './print.ts';
import { addIfResults, startSendAll } from './sendAll.ts';
import { startSetup } from './setup.ts';
import { startShare } from './share.ts';
import { startResults } from './results.ts';
import type { Services, World } from './world.ts';

export interface Features {
  readonly world: World;
  readonly library: ReturnType<typeof startLibrary>;
  readonly editor: ReturnType<typeof startEditor>;
  readonly share: ReturnType<typeof startShare>;
  readonly paper: ReturnType<typeof startPrint>;
  readonly backup: BackupStore;
  readonly results: ReturnType<typeof startResults>;
  readonly sendAll: ReturnType<typeof startSendAll>;
  readonly setup: ReturnType<typeof startSetup>;
  readonly handIn: ReturnType<typeof startHandIn>;
}

export function startFeatures(services: Services): Features {
  const world: World = {
    ...services,
    dialogs: {
      library(news = []) {
        editor.dispatch({ type: 'close' });
        library.dispatch({ type: 'open', stored: storedIn(world), news });
      },
      edit(list) {
        world.dialogs.closeAll();
        editor.dispatch(opening(world, list));
      },

      file(file) {
        void world.dialogs.restore(file).then((isTaken) => {
          if (isTaken) return;
          world.dialogs.edit(null);
          editor.dispatch({ type: 'file', file });
        });
      },

      backUp: () => backup.dispatch({ type: 'backUp' }),
      setAside: () => backup.dispatch({ type: 'openSetAside' }),
      restore: async (file) => (await restoreIfBackup(backup, file)) || addIfResults(world, file),

      setup: (list, options, cluesShown) => setup.open(list, options, cluesShown),

      share: (shared, about = []) =>
        share.dispatch({ type: 'open', shared, link: makeLink(shared, world.site), about }),

      print: (list, options) => paper.dispatch(printing(world, list, options)),

      results: (fragment) => results.dispatch({ type: 'open', fragment }),
      sendAll: (batch) => sendAll.dispatch({ type: 'open', batch, site: world.site }),
      resultsIn: (text) => results.dispatch({ type: 'open', text }),

      closeAll() {
        for (const feature of [share, editor, library]) feature.dispatch({ type: 'close' });
        backup.dispatch({ type: 'close' });
        results.dispatch({ type: 'close' });
        sendAll.dispatch({ type: 'close' });
        setup.dispatch({ type: 'close' });
        handIn.dispatch({ type: 'close' });
      },
    },
  };
  const results = startResults(world);
  const [library, editor, share] = [startLibrary(world), startEditor(world), startShare(world)];
  const setup = startSetup(world);
  const sendAll = startSendAll(world);
  const handIn = startHandIn(world);
  const paper = startPrint(world);
  // Not every browser says when it has printed.
  library.watch(({ isOpen }) => isOpen || paper.dispatch({ type: 'close' }));
  const backup = startBackup(world);

  return { library, editor, share, backup, setup, handIn, results, sendAll, paper, world };
}
