// Which words a result is for. Only the fingerprint decides, so none is put against the wrong words.
import type { Entry } from '../game/game.ts';
import type { Options } from '../game/options.ts';
import { RULES } from '../game/rules/index.ts';
import { fingerprintOf, markOf, type Homework } from '../links/homework.ts';
import { playableOf } from '../lists/playable.ts';

/** A list as it was sent home. Editing or deleting the list leaves this copy alone. */
export interface SentList {
  readonly name: string;
  readonly options: Options;
  readonly entries: readonly Entry[];
  /** Its words are read aloud as their clues. */
  readonly isSpoken?: boolean;
  /** The saved list that it came from, as that stood then. */
  readonly source?: { readonly id: string; readonly fingerprint: string };
}

interface SavedList extends Pick<SentList, 'name' | 'entries'> {
  readonly id: string;
  readonly language: string;
  readonly rules?: Options['rules'];
}

export interface ListResults {
  readonly id: string;
  readonly list: SentList;
  readonly isEdited: boolean;
  readonly results: readonly Homework[];
}

/** Results for words that are not on this device. */
export interface Aside {
  readonly id: string;
  /** The name of a list here that has other words. */
  readonly namesake: string | null;
  readonly results: readonly Homework[];
}

const printOf = (entries: readonly Entry[]): string => fingerprintOf(entries).toString(36);
const idFor = ({ fingerprint, mark }: Pick<Homework, 'fingerprint' | 'mark'>): string =>
  `${fingerprint.toString(36)}-${mark.toString(36)}`;

export function idOf({ entries, name }: SentList): string {
  return idFor({ fingerprint: fingerprintOf(entries), mark: markOf(name) });
}

export function withSource(sent: SentList, lists: readonly SavedList[]): SentList {
  const list = lists.find(({ name, entries }) => {
    const words = new Set(entries.map(({ word }) => word));
    return name === sent.name && sent.entries.every(({ word }) => words.has(word));
  });
  return list ? { ...sent, source: { id: list.id, fingerprint: printOf(list.entries) } } : sent;
}

/** A result that no sent list fits is tried against the saved lists, as if played with that many lives. */
export function sortResults(
  results: readonly Homework[],
  sent: readonly SentList[],
  lists: readonly SavedList[],
  lives: number,
): { tables: ListResults[]; aside: Aside[] } {
  const known = new Map(sent.map((list) => [idOf(list), list]));
  const tables = new Map<string, ListResults>();
  const aside: Aside[] = [];
  const newestFirst = [...results].sort((a, b) => b.attempt - a.attempt);
  for (const group of groupBy(newestFirst, (each) => `${idFor(each)}-${each.outcomes.length}`)) {
    const [{ fingerprint, mark, outcomes }] = group;
    const fits = ({ entries }: SentList): boolean =>
      entries.length === outcomes.length && fingerprintOf(entries) === fingerprint;
    const isNamed = ({ name }: Pick<SentList, 'name'>): boolean => markOf(name) === mark;
    const waysToSend = (some: readonly SavedList[]): SentList[] =>
      some.flatMap((list) => waysOf(list, lives));
    const list =
      sent.filter(isNamed).find(fits) ??
      waysToSend(lists.filter(isNamed)).find(fits) ??
      sent.find(fits) ??
      waysToSend(lists).find(fits);
    if (list) {
      const id = idOf(list);
      const kept = known.get(id) ?? withSource(list, lists);
      const earlier = tables.get(id)?.results ?? [];
      tables.set(id, { id, list: kept, isEdited: isEdited(kept, lists), results: [...earlier, ...group] });
    } else {
      const namesake = [...lists, ...sent].find(isNamed)?.name ?? null;
      aside.push({ id: `${idFor(group[0])}-${outcomes.length}`, namesake, results: group });
    }
  }
  return { tables: [...tables.values()], aside };
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** Each rule set plays different words of a list. Its own comes first. */
function waysOf({ name, language, entries, rules: own }: SavedList, lives: number): SentList[] {
  return [...new Set(own ? [own, ...RULES] : RULES)].map((rules) => {
    const options = { rules, language, lives };
    return { name, options, entries: playableOf(entries, options) };
  });
}

function isEdited({ source }: SentList, lists: readonly SavedList[]): boolean {
  return lists.some(({ id, entries }) => id === source?.id && printOf(entries) !== source.fingerprint);
}
