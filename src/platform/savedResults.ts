// The results on this device. Each has a key made from its contents, so that it counts once and no tab
// writes over another's.
import { longHash, makeHomework, parseHomework, type Homework } from '../links/homework.ts';
import { idOf, sortResults, withSource, type SentList } from '../lists/resultsMatching.ts';
import type { BackupSection } from '../play/saves/backup.ts';
import { RESULTS, SENT_LIST } from '../play/saves/results.ts';
import { savedLists } from './savedLists.ts';
import { idsUnder, load, remove, save, type Place } from './storage.ts';

const RESULT_PREFIX = 'hushword:result:';
const SENT_PREFIX = 'hushword:sent:';

const resultAt = (id: string): Place<readonly string[]> => ({
  area: 'localStorage',
  key: RESULT_PREFIX + id,
  format: RESULTS,
});
const sentAt = (id: string): Place<SentList> => ({
  area: 'localStorage',
  key: SENT_PREFIX + id,
  format: SENT_LIST,
});
const placeFor = (fragment: string): Place<readonly string[]> => resultAt(longHash(fragment).toString(36));

const sentLists = (): SentList[] => idsUnder(SENT_PREFIX).flatMap((id) => load(sentAt(id)) ?? []);
const fragments = (): string[] => idsUnder(RESULT_PREFIX).flatMap((id) => load(resultAt(id)) ?? []);
const saveSent = (list: SentList): boolean => save(sentAt(idOf(list)), list);
const saveFragment = (fragment: string): boolean => save(placeFor(fragment), [fragment]);

export function keepSentList(list: SentList): void {
  saveSent(withSource(list, savedLists()));
}

export function addResult(result: Homework): 'added' | 'known' | 'failed' {
  const fragment = makeHomework(result);
  if (load(placeFor(fragment))) return 'known';
  return saveFragment(fragment) ? 'added' : 'failed';
}

export function deleteResult(result: Homework): void {
  remove(placeFor(makeHomework(result)));
}

/** A table that was matched to a saved list takes its own copy of the words here. */
export function loadResults(lives: number): ReturnType<typeof sortResults> {
  const results = fragments()
    .map(parseHomework)
    .filter((reading) => typeof reading !== 'string');
  const sent = sentLists();
  const sorted = sortResults(results, sent, savedLists(), lives);
  for (const { list } of sorted.tables) if (!sent.includes(list)) saveSent(list);
  return sorted;
}

export const sentSection: BackupSection<SentList> = {
  format: SENT_LIST,
  load: sentLists,
  changes(mine, theirs) {
    const ids = new Set(mine.map(idOf));
    return theirs.filter((list) => !ids.has(idOf(list)));
  },
  save: saveSent,
};

/** Backed up as one item, so that no number of results is too many, but restored and counted one by one. */
export const resultSection: BackupSection<readonly string[]> = {
  format: RESULTS,
  load: () => [fragments()].filter(({ length }) => length > 0),
  changes(mine, theirs) {
    const here = new Set(mine.flat());
    return [...new Set(theirs.flat())]
      .filter((fragment) => !here.has(fragment))
      .map((fragment) => [fragment]);
  },
  save: (some) => some.every(saveFragment),
};
