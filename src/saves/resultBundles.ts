// Results are filed by list, in bundles whose keys tell enough to choose a table without reading any other.
// A bundle never changes. A fuller one is written under a new key before it is removed, so two tabs that add
// at once leave two bundles, and nothing is lost.
import { groupBy, pileIdOf, type Pile } from '../homework/matching.ts';
import { longHash, parseHomework, type Homework } from '../links/homework.ts';
import { checksum } from '../links/scramble.ts';
import { BUNDLE, RESULTS } from './resultFormats.ts';
import type { Place, Saves } from './storage.ts';

export type Saving = 'added' | 'known' | 'failed';

const PREFIX = 'hushword:results:';
/** One result to a key: as earlier releases kept all, and as one that is too new to file still is. */
const LOOSE_PREFIX = 'hushword:result:';
/** So many loose results need a kilobyte to be bundled, and give back more. */
const FEW = 8;

interface Bundle extends Pile {
  readonly place: Place<readonly string[]>;
  /** A loose one had to be read to be placed, and is not read again. */
  readonly loose?: readonly string[];
}

const looseAt = (id: string): Bundle['place'] => ({
  area: 'device',
  key: LOOSE_PREFIX + id,
  format: RESULTS,
});
const looseFor = (fragment: string): Bundle['place'] => looseAt(longHash(fragment).toString(36));
const pileOf = (result: Homework): Pile => ({ id: pileIdOf(result), count: 1, newest: result.attempt });
const newestOf = (piles: readonly Pile[]): number => Math.max(...piles.map(({ newest }) => newest));
const fragmentsIn = (saves: Saves, bundles: readonly Pick<Bundle, 'place' | 'loose'>[]): string[] => [
  ...new Set(bundles.flatMap(({ place, loose }) => loose ?? saves.load(place) ?? [])),
];

function filed(saves: Saves): Bundle[] {
  return saves.idsUnder(PREFIX).map((rest) => {
    const [id = '', count, newest] = rest.split(':');
    const place = { area: 'device', key: PREFIX + rest, format: BUNDLE } as const;
    return { id, count: Number(count), newest: Number(newest), place };
  });
}

/** Puts one bundle in the place of those, with the new results. Null, with nothing changed, if there is no room. */
function merge(
  saves: Saves,
  pile: Pile,
  bundles: readonly Bundle[],
  added: readonly string[] = [],
): Bundle | null {
  const fragments = [...new Set([...fragmentsIn(saves, bundles), ...added])].sort();
  const [id, count, newest] = [pile.id, fragments.length, newestOf([pile, ...bundles])];
  const hash = checksum(new TextEncoder().encode(fragments.join())).toString(36);
  const place = {
    area: 'device',
    key: PREFIX + [id, count, newest, hash].join(':'),
    format: BUNDLE,
  } as const;
  if (count === 0 || !saves.save(place, fragments)) return null;
  for (const old of bundles) if (old.place.key !== place.key) saves.remove(old.place);
  return { id, count, newest, place };
}

/** Makes one list's bundles one, as far as there is room. */
function tidy(saves: Saves, bundles: readonly [Bundle, ...Bundle[]]): readonly Bundle[] {
  const [first] = bundles;
  const isLoose = ({ loose }: Bundle): boolean => loose !== undefined;
  if (bundles.length === 1 && !isLoose(first)) return bundles;
  const whole = merge(saves, first, bundles);
  if (whole) return [whole];
  const done = bundles.filter((bundle) => !isLoose(bundle));
  const waiting = bundles.filter(isLoose);
  while (waiting[0]) {
    const part = merge(saves, waiting[0], waiting.slice(0, FEW));
    if (!part) break;
    done.push(part);
    waiting.splice(0, FEW);
  }
  return [...done, ...waiting];
}

export interface ResultStore {
  readonly piles: readonly Pile[];
  readonly read: (pileIds: readonly string[]) => string[];
  /** False if any is still there. */
  readonly remove: (pileIds: readonly string[]) => boolean;
}

/** Files the loose results first. One that finds no room is read where it lies. */
export function openResultStore(saves: Saves): ResultStore {
  const loose = saves.idsUnder(LOOSE_PREFIX).flatMap((id) => {
    const place = looseAt(id);
    const fragments = saves.load({ ...place, format: BUNDLE }) ?? [];
    const result = parseHomework(fragments[0] ?? '');
    // Its own format parses it again, which is worth the time only to have it set aside.
    if (result === 'damaged') saves.load(place);
    return typeof result === 'string' ? [] : [{ ...pileOf(result), place, loose: fragments }];
  });
  const tidied = groupBy([...filed(saves), ...loose], ({ id }) => id).flatMap((some) => tidy(saves, some));
  const under = (ids: readonly string[]): Bundle[] => tidied.filter(({ id }) => ids.includes(id));
  return {
    piles: groupBy(tidied, ({ id }) => id).map((some) => ({
      id: some[0].id,
      count: some.length === 1 ? some[0].count : fragmentsIn(saves, some).length,
      newest: newestOf(some),
    })),
    read: (ids) => fragmentsIn(saves, under(ids)),
    remove: (ids) => under(ids).every(({ place }) => saves.remove(place)),
  };
}

export function allFragments(saves: Saves): string[] {
  const { piles, read } = openResultStore(saves);
  const unfiled = saves.idsUnder(LOOSE_PREFIX).map((id) => ({ place: looseAt(id) }));
  return [...new Set([...read(piles.map(({ id }) => id)), ...fragmentsIn(saves, unfiled)])];
}

/** What became of each, in their order. Each list's are written in one go. */
export function addFragments(saves: Saves, fragments: readonly string[]): Saving[] {
  const savings = fragments.map((): Saving => 'known');
  const fresh = fragments.flatMap((fragment, index) => {
    if (saves.load(looseFor(fragment))) return [];
    const result = parseHomework(fragment);
    if (typeof result !== 'string') return [{ ...pileOf(result), fragment, index }];
    savings[index] = result === 'newer' && saves.save(looseFor(fragment), [fragment]) ? 'added' : 'failed';
    return [];
  });
  const bundles = fresh.length > 0 ? filed(saves) : [];
  for (const group of groupBy(fresh, ({ id }) => id)) {
    const pile = { ...group[0], newest: newestOf(group) };
    const own = bundles.filter(({ id }) => id === pile.id);
    const seen = new Set(fragmentsIn(saves, own));
    const unseen = group.filter(({ fragment }) => !seen.has(fragment) && seen.add(fragment));
    if (unseen.length === 0) continue;
    const added = unseen.map(({ fragment }) => fragment);
    // With no room for a second copy of the list's results, there may be some for the new ones alone.
    const isKept = merge(saves, pile, own, added) ?? merge(saves, pile, [], added);
    for (const { index, fragment } of isKept ? unseen : group) {
      if (added.includes(fragment)) savings[index] = isKept ? 'added' : 'failed';
    }
  }
  return savings;
}
