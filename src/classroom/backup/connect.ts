// Backing up and restoring. The news of each shows above her lists.
import { explain, message, type Message } from '../../messages/message.ts';
import { savedLists } from '../lists/saves.ts';
import type { World } from '../world.ts';
import { isBackup, makeBackup, MAX_BACKUP_LISTS, MAX_BACKUP_MEGABYTES, parseBackup } from './file.ts';
import { restoreBackup } from './restore.ts';

/** Enough of a file to tell whether it is a backup. */
const START_BYTES = 1000;

export function backUp({ saves, say, today, download, dialogs }: World): void {
  if (saves.isBlocked()) return dialogs.tell([message('dialog.backup.blocked')]);
  const name = say(message('dialog.backup.fileName', { date: today() }));
  download(`${name}.json`, makeBackup(saves), 'application/json');
  const count = saves.setAside().length;
  const made = message('dialog.backup.made', { count: savedLists(saves).length });
  dialogs.tell(count > 0 ? [made, message('dialog.backup.holdsSetAside', { count })] : [made]);
}

/** False, with nothing done, for any other file, and for one that can't be opened. */
export async function restoreIfBackup(world: World, file: Blob): Promise<boolean> {
  const start = file.slice(0, START_BYTES);
  if (!(await start.text().then(isBackup, () => false))) return false;
  world.dialogs.lists(await restoreFile(world, file).catch((error: unknown) => [explain(error)]));
  return true;
}

async function restoreFile(world: World, file: Blob): Promise<Message[]> {
  const backup = file.size > MAX_BACKUP_MEGABYTES * 2 ** 20 ? 'tooLarge' : parseBackup(await file.text());
  if (typeof backup !== 'string') return restoreBackup(world, backup);
  return [message(`dialog.backup.${backup}`, { megabytes: MAX_BACKUP_MEGABYTES, count: MAX_BACKUP_LISTS })];
}
