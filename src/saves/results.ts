// The lists that were sent home from this device, and the results that came back.
import { idOf, sortResults, withSource, type SentList, type Sorted } from '../homework/matching.ts';
import type { Contents, Removed } from '../homework/results.ts';
import { tally } from '../homework/tally.ts';
import { parseHomework } from '../links/homework.ts';
import type { BackupSection } from './backup.ts';
import { savedLists } from './lists.ts';
import {
  addFragments,
  allFragments,
  openResultStore,
  type Saving,
  type ResultStore,
} from './resultBundles.ts';
import { SENT_LIST } from './resultFormats.ts';
import type { Place, Saves } from './storage.ts';

export { allFragments };

const SENT_PREFIX = 'hushword:sent:';

const sentAt = (id: string): Place<SentList> => ({
  area: 'device',
  key: SENT_PREFIX + id,
  format: SENT_LIST,
});
const sentLists = (saves: Saves): SentList[] =>
  saves.idsUnder(SENT_PREFIX).flatMap((id) => saves.load(sentAt(id)) ?? []);
const saveSent = (saves: Saves, list: SentList): boolean => saves.save(sentAt(idOf(list)), list);

/** False if the device would not take it. */
export function keepSentList(saves: Saves, list: SentList): boolean {
  return saveSent(saves, withSource(list, savedLists(saves)));
}

export function addFragment(saves: Saves, fragment: string): Saving {
  return addFragments(saves, [fragment])[0] ?? 'failed';
}

/** A table that was matched to a saved list takes its own copy of the words here. */
export function sortedResults(
  saves: Saves,
  lives: number,
  { piles }: ResultStore = openResultStore(saves),
): Sorted {
  const sent = sentLists(saves);
  const sorted = sortResults(piles, sent, savedLists(saves), lives);
  for (const { list } of sorted.tables) if (!sent.includes(list)) saveSent(saves, list);
  return sorted;
}

/** Reads that table's results, or else the newest table's, and no other's. */
export function loadResults(saves: Saves, lives: number, tableId: string | null): Contents {
  const store = openResultStore(saves);
  const { tables, aside } = sortedResults(saves, lives, store);
  const open = tables.find(({ id }) => id === tableId) ?? tables[0];
  const readings = store.read(open?.pileIds ?? []).map(parseHomework);
  const results = readings.filter((reading) => typeof reading !== 'string');
  const problems = readings.filter((reading) => typeof reading === 'string');
  const namesIn = (id: string): string[] =>
    store
      .read([id])
      .map(parseHomework)
      .flatMap((reading) => (typeof reading === 'string' ? [] : reading.pupil));
  return {
    tables,
    aside: aside.map((pile) => ({ ...pile, names: [...new Set(namesIn(pile.id))].sort() })),
    table: open ? { ...open, tally: tally(open.list.entries, results), problems } : null,
  };
}

export function deleteResults(
  saves: Saves,
  pileIds: readonly string[],
  list: SentList | null,
): { removed: Removed; isGone: boolean } {
  const { read, remove } = openResultStore(saves);
  const removed = { fragments: read(pileIds), list };
  return { removed, isGone: remove(pileIds) && (!list || saves.remove(sentAt(idOf(list)))) };
}

/** False unless all is back. Trying again doubles nothing. */
export function restoreResults(saves: Saves, { fragments, list }: Removed): boolean {
  if (list && !saves.load(sentAt(idOf(list))) && !saveSent(saves, list)) return false;
  const readable = fragments.filter((fragment) => parseHomework(fragment) !== 'damaged');
  return !addFragments(saves, readable).includes('failed');
}

export const sentSection = (saves: Saves): BackupSection<SentList> => ({
  format: SENT_LIST,
  load: () => sentLists(saves),
  changes(mine, theirs) {
    const ids = new Set(mine.map(idOf));
    return theirs.filter((list) => !ids.has(idOf(list)));
  },
  save: (list) => saveSent(saves, list),
});
