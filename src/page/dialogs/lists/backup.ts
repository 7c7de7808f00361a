// Backing up to a file, restoring from one, and saying what came of it.
import { type TemplateResult } from 'lit-html';
import { causeOf, message, Problem, type Message, type MessageId } from '../../../messages/message.ts';
import {
  isBackup,
  makeBackup,
  MAX_BACKUP_MEGABYTES,
  MAX_BACKUP_SAVES,
  newLists,
  parseBackup,
  restore,
  type Restored,
  type BackupSection,
} from '../../../saves/backup.ts';
import type { WordList } from '../../../lists/wordList.ts';
import { download } from '../../../platform/download.ts';
import { savedLists, saveList, WORD_LIST } from '../../../saves/lists.ts';
import { practiceSection } from '../../../saves/practice.ts';
import { resultSection, sentSection } from '../../../saves/results.ts';
import { button } from '../../dom.ts';
import { recordSection } from '../../../saves/record.ts';
import { text } from '../../../platform/say.ts';
import { legacy, type Store } from '../legacyStore.ts';
import { closeDialogs, showNews } from '../dialog.ts';

const START_BYTES = 200;
/** Leaves room, within the limit on a list's name, for the mark of a copy. */
const COPIED_CHARACTERS = 44;

type Kind = 'lists' | 'record' | 'sent' | 'results' | 'practice';

type ShowLists = (store: Store, news: readonly Message[]) => void;
let showLists: ShowLists | undefined;

/** The library hands itself in, because it and its editor both import this file. */
export function onRestored(show: ShowLists): void {
  showLists = show;
}

function copyName(whole: string, number: number): string {
  const characters = Array.from(new Intl.Segmenter().segment(whole), ({ segment }) => segment);
  return text('dialog.backup.copyName', { name: characters.slice(0, COPIED_CHARACTERS).join(''), number });
}

const listSection: BackupSection<WordList> = {
  format: WORD_LIST,
  load: () => savedLists(legacy.saves),
  changes: (mine, theirs) => newLists(mine, theirs, copyName),
  nameOf: ({ name }) => name,
  save: (list) => saveList(legacy.saves, list, null, list.name) !== null,
};

/** All that a backup holds. */
async function sections(): Promise<Record<Kind, BackupSection<unknown>>> {
  return {
    lists: listSection,
    record: recordSection(legacy.saves),
    sent: sentSection(legacy.saves),
    results: resultSection(legacy.saves),
    practice: practiceSection(legacy.saves),
  };
}

export async function backUp(): Promise<Message> {
  // Swedish writes a date as 2026-12-25, which sorts well among files.
  const name = text('dialog.backup.fileName', { date: new Date().toLocaleDateString('sv') });
  download(`${name}.json`, makeBackup(await sections()), 'application/json');
  return message('dialog.backup.made', { count: savedLists(legacy.saves).length });
}

export function restoreButton(store: Store): TemplateResult {
  return button(text('dialog.backup.restore'), () => {
    const picker = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
    const use = async (file: File | undefined): Promise<void> => {
      if (file && !(await restoreIfBackup(store, file))) {
        showNews('dialog.backup.restore', [message('dialog.backup.notBackup')]);
      }
    };
    picker.onchange = () => store.inBackground(use(picker.files?.[0]));
    picker.click();
  });
}

/** False, with nothing done, for any other file. A backup is restored or refused, and the player is told. */
export async function restoreIfBackup(store: Store, file: File): Promise<boolean> {
  // Whoever reads it next says why a file can't be read.
  const start = file.slice(0, START_BYTES).text();
  if (!(await start.then(isBackup, () => false))) return false;
  try {
    const news = await restoreFrom(file);
    if (savedLists(legacy.saves).length === 0) showNews('dialog.backup.restore', news);
    else {
      closeDialogs();
      showLists?.(store, news);
    }
  } catch (error) {
    showNews('dialog.backup.restore', [causeOf(error)]);
  }
  return true;
}

async function restoreFrom(file: File): Promise<Message[]> {
  const backup = file.size > MAX_BACKUP_MEGABYTES * 2 ** 20 ? 'tooLarge' : parseBackup(await file.text());
  if (typeof backup === 'string') {
    const limits = { megabytes: MAX_BACKUP_MEGABYTES, count: MAX_BACKUP_SAVES };
    throw new Problem(message(`dialog.backup.${backup}`, limits));
  }
  return newsOf(restore(backup, await sections()));
}

function newsOf({ counts: { lists, record, sent, results, practice }, unread }: Restored<Kind>): Message[] {
  const lines: [
    MessageId & `dialog.backup.${'lists' | 'record' | 'sent' | 'results' | 'practice' | 'part'}${string}`,
    number,
  ][] = [
    ['dialog.backup.lists', lists.saved],
    ['dialog.backup.listsFailed', lists.failed],
    ['dialog.backup.record', record.saved],
    ['dialog.backup.recordFailed', record.failed],
    ['dialog.backup.results', results.saved],
    ['dialog.backup.sent', sent.saved],
    ['dialog.backup.resultsFailed', results.failed + sent.failed],
    ['dialog.backup.practice', practice.saved],
    ['dialog.backup.practiceFailed', practice.failed],
    ['dialog.backup.partDamaged', unread.filter((cause) => cause === 'damaged').length],
    ['dialog.backup.partNewer', unread.filter((cause) => cause === 'newer').length],
  ];
  if (lines.every(([, count]) => count === 0)) return [message('dialog.backup.nothingNew')];
  lines.splice(
    1,
    0,
    ['dialog.backup.listsRenamed', lists.renamed],
    ['dialog.backup.listsKnown', lists.known],
  );
  return lines.filter(([, count]) => count > 0).map(([id, count]) => message(id, { count }));
}
