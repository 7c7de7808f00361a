// The results on this device. Each has a key made from its contents, so that it counts once and no tab
// writes over another's.
import { longHash, makeHomework, parseHomework, type Homework } from '../links/homework.ts';
import { idOf, sortResults, withSource, type SentList } from '../homework/matching.ts';
import type { BackupSection } from './backup.ts';
import { RESULTS, SENT_LIST } from './resultFormats.ts';
import { savedLists } from './lists.ts';
import type { Place, Saves } from './storage.ts';

const RESULT_PREFIX = 'hushword:result:';
const SENT_PREFIX = 'hushword:sent:';

const resultAt = (id: string): Place<readonly string[]> => ({
  area: 'device',
  key: RESULT_PREFIX + id,
  format: RESULTS,
});
const sentAt = (id: string): Place<SentList> => ({
  area: 'device',
  key: SENT_PREFIX + id,
  format: SENT_LIST,
});
const placeFor = (fragment: string): Place<readonly string[]> => resultAt(longHash(fragment).toString(36));

const sentLists = (saves: Saves): SentList[] =>
  saves.idsUnder(SENT_PREFIX).flatMap((id) => saves.load(sentAt(id)) ?? []);
export const allFragments = (saves: Saves): string[] =>
  saves.idsUnder(RESULT_PREFIX).flatMap((id) => saves.load(resultAt(id)) ?? []);
const saveSent = (saves: Saves, list: SentList): boolean => saves.save(sentAt(idOf(list)), list);
const saveFragment = (saves: Saves, fragment: string): boolean => saves.save(placeFor(fragment), [fragment]);

/** False if the device would not take it. */
export function keepSentList(saves: Saves, list: SentList): boolean {
  return saveSent(saves, withSource(list, savedLists(saves)));
}

export const addResult = (saves: Saves, result: Homework): 'added' | 'known' | 'failed' =>
  addFragment(saves, makeHomework(result));

export function addFragment(saves: Saves, fragment: string): 'added' | 'known' | 'failed' {
  if (saves.load(placeFor(fragment))) return 'known';
  return saveFragment(saves, fragment) ? 'added' : 'failed';
}

export function deleteResult(saves: Saves, result: Homework): void {
  saves.remove(placeFor(makeHomework(result)));
}

/** A table that was matched to a saved list takes its own copy of the words here. */
export function loadResults(saves: Saves, lives: number): ReturnType<typeof sortResults> {
  const results = allFragments(saves)
    .map(parseHomework)
    .filter((reading) => typeof reading !== 'string');
  const sent = sentLists(saves);
  const sorted = sortResults(results, sent, savedLists(saves), lives);
  for (const { list } of sorted.tables) if (!sent.includes(list)) saveSent(saves, list);
  return sorted;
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

/** Backed up as one item, so that no number of results is too many, but restored and counted one by one. */
export const resultSection = (saves: Saves): BackupSection<readonly string[]> => ({
  format: RESULTS,
  load: () => [allFragments(saves)].filter(({ length }) => length > 0),
  changes(mine, theirs) {
    const here = new Set(mine.flat());
    return [...new Set(theirs.flat())]
      .filter((fragment) => !here.has(fragment))
      .map((fragment) => [fragment]);
  },
  save: (some) => some.every((fragment) => saveFragment(saves, fragment)),
});
