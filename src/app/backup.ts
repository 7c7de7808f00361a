// Carries out backing up, restoring, and what is done with set-aside saves.
import { causeOf, message, type Message } from '../messages/message.ts';
import { createStore, type Store } from '../platform/store.ts';
import type { Settings } from '../play/settings.ts';
import { makeBackup, restore, type BackupSection } from '../saves/backup.ts';
import {
  isBackup,
  MAX_BACKUP_MEGABYTES,
  MAX_BACKUP_SAVES,
  parseBackup,
  type Backup,
} from '../saves/backupFile.ts';
import { newsOf } from '../saves/backupNews.ts';
import {
  CLOSED,
  update,
  type BackupAction,
  type BackupEffect,
  type BackupState,
} from '../saves/backupState.ts';
import { checkOf } from '../saves/check.ts';
import { savedLists } from '../saves/lists.ts';
import { loadRecord } from '../saves/record.ts';
import { sectionsOf } from '../saves/sections.ts';
import { retry, setAsideCount } from '../saves/setAside.ts';
import { namesSection, settingsSection } from '../saves/settingsSections.ts';
import type { World } from './world.ts';

const START_BYTES = 1000;

export type BackupStore = Store<BackupState, BackupAction>;

export function startBackup(world: World): BackupStore {
  const store = createStore<BackupState, BackupAction, BackupEffect>({
    initial: CLOSED,
    update,
    perform: (effect, dispatch) => perform(effect, dispatch, world),
    failed: (error) => ({ type: 'told', news: causeOf(error) }),
  });
  world.saves.onChange('', () => {
    if (store.state.dialog === 'setAside') store.dispatch(listed(world));
  });
  return store;
}

/** False, with nothing done, for any other file. Whoever reads that next says why, if it can't be read. */
export async function restoreIfBackup(store: BackupStore, file: Blob): Promise<boolean> {
  const isOne = await file
    .slice(0, START_BYTES)
    .text()
    .then(isBackup, () => false);
  if (isOne) store.dispatch({ type: 'restore', file });
  return isOne;
}

async function perform(effect: BackupEffect, dispatch: BackupStore['dispatch'], world: World): Promise<void> {
  const { saves, say } = world;
  const finish = (task: 'make' | 'restore', news: Message[], isDone: boolean = true): void =>
    dispatch({ type: 'finished', task, news, hasLists: isDone && savedLists(saves).length > 0 });
  const failure: BackupAction = { type: 'told', news: message('dialog.setAside.failed') };
  switch (effect.kind) {
    case 'backUp':
      return finish('make', backUp(world));
    case 'restore': {
      const { file } = effect;
      const backup = file.size > MAX_BACKUP_MEGABYTES * 2 ** 20 ? 'tooLarge' : parseBackup(await file.text());
      if (typeof backup !== 'string') return finish('restore', restoreFrom(backup, world));
      const limits = { megabytes: MAX_BACKUP_MEGABYTES, count: MAX_BACKUP_SAVES };
      return finish('restore', [message(`dialog.backup.${backup}`, limits)], false);
    }
    case 'library':
      world.dialogs.closeAll();
      return world.dialogs.library(effect.news);
    case 'list':
      return dispatch(listed(world));
    case 'export': {
      const name = say(message('dialog.setAside.fileName', { date: world.today() }));
      return world.download(`${name}.txt`, effect.item.text, 'text/plain');
    }
    case 'retry': {
      const names = heardBy(world, settingsSection(saves));
      const outcome = retry(saves, effect.item, { ...sectionsOf(saves, say), names });
      dispatch({ type: 'told', news: message(`dialog.setAside.${outcome}`) });
      return outcome === 'back' ? world.focus('dialog.set-aside .primary') : undefined;
    }
    case 'delete':
      dispatch({ type: 'deleted', item: effect.item });
      return saves.discard(effect.item) ? undefined : dispatch(failure);
    default:
      return dispatch(saves.putAside(effect.item) ? { type: 'undone', item: effect.item } : failure);
  }
}

function listed({ saves }: World): BackupAction {
  return { type: 'listed', setAside: saves.setAside(), offset: -new Date(saves.now()).getTimezoneOffset() };
}

function backUp({ saves, say, today, download }: World): Message[] {
  if (saves.isBlocked()) return [message('dialog.backup.blocked')];
  const name = say(message('dialog.backup.fileName', { date: today() }));
  download(`${name}.json`, makeBackup(sectionsOf(saves, say)), 'application/json');
  const count = setAsideCount(saves);
  const made = message('dialog.backup.made', { count: savedLists(saves).length });
  return count > 0 ? [made, message('dialog.backup.holdsSetAside', { count })] : [made];
}

function restoreFrom(backup: Backup, world: World): Message[] {
  const sections = sectionsOf(world.saves, world.say);
  const played = (): number =>
    Object.values(loadRecord(world.saves).tallies).reduce((sum, tally) => sum + tally.played, 0);
  const before = played();
  const restored = restore(backup, { ...sections, names: heardBy(world, namesSection(world.saves)) });
  const { theirs, failed } = restored.outcomes.names;
  const settled = [...sections.names.load(), ...failed].map(checkOf);
  const keepsNames = theirs.some((names) => !settled.includes(checkOf(names)));
  return newsOf(restored, { isBroken: backup.isBroken, rounds: played() - before, keepsNames });
}

/** The open game takes on each setting that the section saves. */
function heardBy({ game }: World, section: BackupSection<Partial<Settings>>): typeof section {
  return {
    ...section,
    save(change) {
      const isSaved = section.save(change);
      if (isSaved) game.dispatch({ type: 'configure', change });
      return isSaved;
    },
  };
}
