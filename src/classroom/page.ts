// Gives the classroom the browser, and shows its dialogs.
import { catalogue } from 'virtual:messages/classroom';
import { teams } from '../modes/teams/feature.ts';
import { mountDialog } from '../page/modal.ts';
import { pause } from '../platform/clock.ts';
import { siteAddress } from '../platform/home.ts';
import { addCatalogue, say } from '../platform/say.ts';
import { download } from '../platform/sharing.ts';
import { askToPersist } from '../platform/storage.ts';
import { callWorker } from '../platform/worker.ts';
import type { Store } from '../play/store.ts';
import { connectClassroom } from './connect.ts';
import { openNameDialog } from './homework/page.ts';
import { openHandout } from './linkPage.ts';
import type { PreviewRequest, Reading } from './lists/read/reading.ts';
import { LIST_PREFIX } from './lists/saves.ts';
import { placesDialog } from './placesPage.ts';
import { startPrint } from './print/page.ts';
import { PRACTICE_PLACE } from './review/due.ts';
import './styles.css';
import type { Services } from './world.ts';

const readInWorker = callWorker<PreviewRequest, Reading>(
  () => new Worker(new URL('./lists/reading.worker.ts', import.meta.url), { type: 'module' }),
);

export async function start(store: Store): Promise<void> {
  await store.load([teams]);
  await addCatalogue(catalogue);
  const { saves } = store;
  const services: Services = {
    store,
    saves,
    say,
    today: () => store.clock.today(),
    pause,
    site: siteAddress(),
    read: readInWorker,
    download,
    handOut: (handout) => openHandout(store, handout),
    focus: (selector) => document.querySelector<HTMLElement>(selector)?.focus(),
  };
  const classroom = connectClassroom(services, startPrint(saves));

  for (const prefix of [LIST_PREFIX, 'hushword:result', PRACTICE_PLACE.key]) {
    saves.onChange(prefix, (_, isOwn) => isOwn && askToPersist());
  }
  mountDialog(store, () => placesDialog(classroom));
  store.on('editName', () => openNameDialog(store));
}
