// Starts the classroom's dialogs and joins them to the store. It needs no page, so tests run it too.
import { TEAMS } from '../modes/teams/mode.ts';
import { rematch } from '../modes/teams/setup.ts';
import { dataIn } from '../play/mode.ts';
import { restoreIfBackup } from './backup/connect.ts';
import { connectHomework } from './homework/connect.ts';
import { Library } from './lists/library.ts';
import { Paste } from './lists/paste.ts';
import { savedList } from './lists/saves.ts';
import { handOutSecret } from './lists/share.ts';
import { Places, toMatchList } from './places.ts';
import type { Printer } from './print/worksheet.ts';
import { Results } from './results/dialog.ts';
import { countResults } from './results/saves.ts';
import { connectReview } from './review/connect.ts';
import type { Dialogs, Services, World } from './world.ts';

export interface Classroom {
  readonly world: World;
  readonly places: Places;
  readonly library: Library;
  readonly paste: Paste;
  readonly results: Results;
}

export function connectClassroom(services: Services, printer: Printer): Classroom {
  const { store, saves } = services;
  const dialogs: Dialogs = {
    lists(news = []) {
      library.set({ sought: '' });
      const hasRows =
        library.found().length + library.state.deleted.length > 0 || countResults(saves).get(null);
      // With nothing to show, a teacher can paste at once.
      if (hasRows || news.length > 0) places.lists(news);
      else dialogs.paste(null);
    },
    list(id, news) {
      library.set({ naming: null });
      places.list(id, news);
    },
    paste(addToId, file) {
      paste.open(addToId, file);
      places.paste(addToId);
    },
    results(listId, news) {
      results.open(listId, news);
      places.results(listId);
    },
    playInClass: (list) => places.playInClass(list),
    tell: (news) => places.set({ news }),
    restore: async (file) => (await restoreIfBackup(world, file)) || results.addIfResults(file),
    closeAll() {
      places.set({ place: null });
      results.close();
    },
  };
  const world: World = { ...services, dialogs };
  const places = new Places(world, printer);
  const library = new Library(world);
  const paste = new Paste(world);
  const results = new Results(world);

  // Not every browser says when it has printed.
  store.watch(() => places.state.place || printer.close());

  store.on('lists', () => dialogs.lists());
  store.on('dropFile', ({ file }) => dialogs.paste(null, file));
  store.on('showLink', ({ shared }) => handOutSecret(world, shared));
  store.on('resultLink', ({ fragment }) => {
    store.dispatch({ type: 'linkRead' });
    results.openLink(fragment);
  });
  store.on('rematch', () => {
    const id = dataIn(store.state.session, TEAMS)?.listId;
    const list = id ? savedList(saves, id) : null;
    return id && rematch(store, list && toMatchList(world, list));
  });
  connectHomework(world);
  connectReview(world);
  return { world, places, library, paste, results };
}
