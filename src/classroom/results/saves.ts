// The lists that were sent home from this device, and the results that came back.
import type { Place, Saves } from '../../platform/saves.ts';
import { savedList, savedLists } from '../lists/saves.ts';
import { listPiles, readPiles } from './bundles.ts';
import { parseHomework, type HomeworkProblem } from './link.ts';
import {
  filePiles,
  findSource,
  fingerprintText,
  groupBy,
  SENT_LIST,
  sentListId,
  withSource,
  type Filed,
  type SentList,
} from './matching.ts';
import { tally, type Tally } from './tally.ts';

/** The results for one version of a list's words. */
export interface Table {
  /** The words' fingerprint. */
  readonly id: string;
  readonly sent: SentList;
  readonly isEdited: boolean;
  readonly fragments: readonly string[];
  readonly tally: Tally;
  /** Why each of its unreadable results could not be read. */
  readonly problems: readonly HomeworkProblem[];
}

/** Results whose words are not on this device. */
export interface Waiting {
  readonly fragments: readonly string[];
  readonly names: readonly string[];
}

const SENT_PREFIX = 'hushword:sent:';

const sentAt = (id: string): Place<SentList> => ({
  area: 'device',
  key: SENT_PREFIX + id,
  format: SENT_LIST,
});
export const sentLists = (saves: Saves): SentList[] =>
  saves.idsUnder(SENT_PREFIX).flatMap((id) => saves.load(sentAt(id)) ?? []);
export const saveSent = (saves: Saves, list: SentList): boolean => saves.save(sentAt(sentListId(list)), list);

/** False if the device would not take it. Without `listId`, its saved list is found by its words. */
export function keepSentList(saves: Saves, sent: SentList, listId?: string): boolean {
  const list = listId ? savedList(saves, listId) : null;
  const { source } = saves.load(sentAt(sentListId(sent))) ?? {};
  if (!list && source) return saveSent(saves, { ...sent, source });
  const found = list ?? findSource(sent, savedLists(saves));
  return saveSent(saves, found ? withSource(sent, found) : sent);
}

/** Reads no result. A list that is found by its words is noted in the sent copy, so that an edit can't part them. */
export function fileResults(saves: Saves): Filed[] {
  const filed = filePiles(listPiles(saves), sentLists(saves), savedLists(saves));
  for (const { sent, list } of filed) {
    if (sent && list && sent.source?.id !== list.id) saveSent(saves, withSource(sent, list));
  }
  return filed;
}

/** By the id of their saved list, or null for those that have none. */
export function countResults(saves: Saves): Map<string | null, number> {
  const counts = new Map<string | null, number>();
  for (const { list, count } of fileResults(saves)) {
    counts.set(list?.id ?? null, (counts.get(list?.id ?? null) ?? 0) + count);
  }
  return counts;
}

/** Reads that list's results, and no other's. The table with the newest result is first. */
export function loadResults(
  saves: Saves,
  listId: string | null,
  filed: readonly Filed[] = fileResults(saves),
): { tables: Table[]; waiting: Waiting[] } {
  const tables: Table[] = [];
  const waiting: Waiting[] = [];
  const own = filed.filter(({ list }) => (list?.id ?? null) === listId);
  for (const piles of groupBy(own, ({ id, sent }) => (sent ? fingerprintText(sent.entries) : id))) {
    const [{ sent, list }] = piles;
    const fragments = readPiles(
      saves,
      piles.map(({ id }) => id),
    );
    const readings = fragments.map(parseHomework);
    const results = readings.filter((reading) => typeof reading !== 'string');
    if (!sent) {
      waiting.push({ fragments, names: [...new Set(results.map(({ pupil }) => pupil))].sort() });
      continue;
    }
    const { source } = sent;
    tables.push({
      id: fingerprintText(sent.entries),
      sent,
      isEdited:
        source !== undefined &&
        source.id === list?.id &&
        source.fingerprint !== fingerprintText(list.entries),
      fragments,
      tally: tally(sent.entries, results),
      problems: readings.filter((reading) => typeof reading === 'string'),
    });
  }
  return { tables, waiting };
}
