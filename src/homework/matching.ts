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

/** The results that name one list, as far as is known without reading them. */
export interface Pile {
  readonly id: string;
  readonly count: number;
  /** The highest `attempt`. */
  readonly newest: number;
}

export interface ListResults {
  readonly id: string;
  readonly list: SentList;
  readonly isEdited: boolean;
  /** More than one if its words were also sent under a name that this device does not know. */
  readonly pileIds: readonly string[];
  readonly count: number;
}

/** Results for words that are not on this device. */
export interface Aside extends Pile {
  /** The name of a list here that has other words. */
  readonly namesake: string | null;
}

export interface Sorted {
  /** The one with the newest result is first, and those with none are last. */
  readonly tables: readonly ListResults[];
  readonly aside: readonly Aside[];
}

const printOf = (entries: readonly Entry[]): string => fingerprintOf(entries).toString(36);
const idFor = ({ fingerprint, mark }: Pick<Homework, 'fingerprint' | 'mark'>): string =>
  `${fingerprint.toString(36)}-${mark.toString(36)}`;

export function idOf({ entries, name }: SentList): string {
  return idFor({ fingerprint: fingerprintOf(entries), mark: markOf(name) });
}

export const pileIdOf = (result: Homework): string => `${idFor(result)}-${result.outcomes.length}`;

export function withSource(sent: SentList, lists: readonly SavedList[]): SentList {
  const list = lists.find(({ name, entries }) => {
    const words = new Set(entries.map(({ word }) => word));
    return name === sent.name && sent.entries.every(({ word }) => words.has(word));
  });
  return list ? { ...sent, source: { id: list.id, fingerprint: printOf(list.entries) } } : sent;
}

/** A result that no sent list fits is tried against the saved lists, as if played with that many lives. */
export function sortResults(
  piles: readonly Pile[],
  sent: readonly SentList[],
  lists: readonly SavedList[],
  lives: number,
): Sorted {
  const known = new Map(sent.map((list) => [idOf(list), list]));
  const tables = new Map<string, ListResults>();
  const aside: Aside[] = [];
  const emptyTable = (id: string, list: SentList): ListResults => ({
    id,
    list,
    isEdited: isEdited(list, lists),
    pileIds: [],
    count: 0,
  });
  const waysToSend = (some: readonly SavedList[]): SentList[] => some.flatMap((list) => waysOf(list, lives));
  for (const pile of [...piles].sort((a, b) => b.newest - a.newest)) {
    const [print, mark, words] = pile.id.split('-');
    const fits = ({ entries }: SentList): boolean =>
      entries.length === Number(words) && printOf(entries) === print;
    const isNamed = ({ name }: Pick<SentList, 'name'>): boolean => markOf(name).toString(36) === mark;
    const own = known.get(`${print}-${mark}`);
    const list =
      (own && fits(own) ? own : null) ??
      waysToSend(lists.filter(isNamed)).find(fits) ??
      sent.find(fits) ??
      waysToSend(lists).find(fits);
    if (list) {
      const id = idOf(list);
      const table = tables.get(id) ?? emptyTable(id, known.get(id) ?? withSource(list, lists));
      tables.set(id, { ...table, pileIds: [...table.pileIds, pile.id], count: table.count + pile.count });
    } else aside.push({ ...pile, namesake: [...lists, ...sent].find(isNamed)?.name ?? null });
  }
  for (const [id, list] of known) if (!tables.has(id)) tables.set(id, emptyTable(id, list));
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
