// Results are stored by list, in bundles. A bundle's key gives its list, count and date, so only the open table is read.
// A bundle never changes. A fuller one is written under a new key before it is removed, so two tabs that add
// at once leave two bundles, and nothing is lost.
import * as v from 'valibot';
import { firstVersion, type SaveFormat } from '../../platform/format.ts';
import type { Place, Saves } from '../../platform/saves.ts';
import { checksum } from '../../platform/scramble.ts';
import { longHash, parseHomework, type Homework } from './link.ts';
import { groupBy, pileId, type Pile } from './matching.ts';

export type Saving = 'added' | 'known' | 'failed';

/** One change to another tab's results is several writes, which are read together after this pause. */
export const SETTLE_MILLISECONDS = 100;

const PREFIX = 'hushword:results:';
/** One result to a key. Earlier releases stored all results so, and a result from a newer version still is. */
const LOOSE_PREFIX = 'hushword:result:';
/** When storage is nearly full, bundle this many at a time. That needs a kilobyte, and frees more. */
const FEW = 8;

interface Bundle extends Pile {
  readonly place: Place<readonly string[]>;
}

const bundleAt = (id: string): Bundle['place'] => ({ area: 'device', key: PREFIX + id, format: BUNDLE });
const looseAt = (id: string): Bundle['place'] => ({
  area: 'device',
  key: LOOSE_PREFIX + id,
  format: RESULTS,
});
const toPile = (result: Homework): Pile => ({ id: pileId(result), count: 1, newest: result.attempt });
const newestAttempt = (piles: readonly Pile[]): number => Math.max(...piles.map(({ newest }) => newest));
const fragmentsIn = (saves: Saves, places: readonly Pick<Bundle, 'place'>[]): string[] => [
  ...new Set(places.flatMap(({ place }) => saves.load(place) ?? [])),
];

/** A loose result counts as a bundle of one. */
function findBundles(saves: Saves): Bundle[] {
  const filed = saves.idsUnder(PREFIX).map((rest) => {
    const [id = '', count, newest] = rest.split(':');
    return { id, count: Number(count), newest: Number(newest), place: bundleAt(rest) };
  });
  const loose = saves.idsUnder(LOOSE_PREFIX).flatMap((id) => {
    const result = parseHomework(saves.load(looseAt(id))?.[0] ?? '');
    return typeof result === 'string' ? [] : [{ ...toPile(result), place: looseAt(id) }];
  });
  return [...filed, ...loose];
}

/** Replaces those bundles with one that holds these results. False, with nothing changed, if there is no room. */
function replace(saves: Saves, pile: Pile, bundles: readonly Bundle[], held: readonly string[]): boolean {
  const fragments = [...new Set(held)].sort();
  // The old keys go into the new one, so it is never that of a bundle that another tab is about to remove.
  const origin = [...bundles.map(({ place }) => place.key), ...fragments].join();
  const hash = checksum(new TextEncoder().encode(origin)).toString(36);
  const place = bundleAt([pile.id, fragments.length, newestAttempt([pile, ...bundles]), hash].join(':'));
  if (fragments.length === 0 || !saves.save(place, fragments)) return false;
  for (const old of bundles) saves.remove(old.place);
  return true;
}

function merge(saves: Saves, pile: Pile, bundles: readonly Bundle[], added: string[] = []): boolean {
  return replace(saves, pile, bundles, [...fragmentsIn(saves, bundles), ...added]);
}

/** First merges each list's bundles, as far as there is room. The rest are read where they lie. */
export function listPiles(saves: Saves): Pile[] {
  for (const own of groupBy(findBundles(saves), ({ id }) => id)) {
    const loose = own.filter(({ place }) => place.format === RESULTS);
    let isDone = (own.length === 1 && loose.length === 0) || merge(saves, own[0], own);
    while (!isDone && loose[0]) isDone = !merge(saves, loose[0], loose.splice(0, FEW));
  }
  return groupBy(findBundles(saves), ({ id }) => id).map((some) => ({
    id: some[0].id,
    count: some.length === 1 ? some[0].count : fragmentsIn(saves, some).length,
    newest: newestAttempt(some),
  }));
}

export function readPiles(saves: Saves, ids: readonly string[]): string[] {
  return fragmentsIn(
    saves,
    findBundles(saves).filter(({ id }) => ids.includes(id)),
  );
}

export function allFragments(saves: Saves): string[] {
  const filed = readPiles(
    saves,
    listPiles(saves).map(({ id }) => id),
  );
  const unfiled = saves.idsUnder(LOOSE_PREFIX).map((id) => ({ place: looseAt(id) }));
  return [...new Set([...filed, ...fragmentsIn(saves, unfiled)])];
}

/** False if any is still there. */
export function removeFragments(saves: Saves, fragments: readonly string[]): boolean {
  const unwanted = new Set(fragments);
  return findBundles(saves).every((bundle) => {
    const held = fragmentsIn(saves, [bundle]);
    const rest = held.filter((fragment) => !unwanted.has(fragment));
    if (rest.length === held.length) return true;
    return rest.length === 0 ? saves.remove(bundle.place) : replace(saves, bundle, [bundle], rest);
  });
}

/** What became of each, in their order. Each list's are written in one go. */
export function addFragments(saves: Saves, fragments: readonly string[]): Saving[] {
  const savings = fragments.map((): Saving => 'known');
  const readable = fragments.flatMap((fragment, index) => {
    const result = parseHomework(fragment);
    if (typeof result !== 'string') return [{ ...toPile(result), fragment, index }];
    const place = looseAt(longHash(fragment).toString(36));
    if (saves.load(place)) return [];
    savings[index] = result === 'newer' && saves.save(place, [fragment]) ? 'added' : 'failed';
    return [];
  });
  const bundles = findBundles(saves);
  for (const group of groupBy(readable, ({ id }) => id)) {
    const pile = { ...group[0], newest: newestAttempt(group) };
    const own = bundles.filter(({ id }) => id === pile.id);
    const seen = new Set(fragmentsIn(saves, own));
    const unseen = group.filter(({ fragment }) => !seen.has(fragment));
    if (unseen.length === 0) continue;
    const added = unseen.map(({ fragment }) => fragment);
    // With no room for a second copy of the list's results, there may be some for the new ones alone.
    const isKept = merge(saves, pile, own, added) || merge(saves, pile, [], added);
    for (const { index, fragment } of unseen) {
      if (!isKept || !seen.has(fragment)) savings[index] = isKept ? 'added' : 'failed';
      seen.add(fragment);
    }
  }
  return savings;
}

const isWhole = v.check((fragment: string) => parseHomework(fragment) !== 'damaged');

/** Results are kept as their links' fragments, which are small and carry a version of their own. */
export const RESULTS: SaveFormat<readonly string[]> = firstVersion(v.array(v.pipe(v.string(), isWhole)));

/** One list's results. Each is checked as it is read, so that a damaged one costs no other. */
export const BUNDLE: SaveFormat<readonly string[]> = firstVersion(v.array(v.string()));
