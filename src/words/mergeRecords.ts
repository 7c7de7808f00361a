// Putting two devices' records together.
import { mergeDays } from './days.ts';
import type { PlayerRecord, Tallies, Tally } from './record.ts';

/**
 * Counts every round of both once: tallies of one origin are the same rounds seen at two times, so the fuller
 * one stands, and tallies of different origins add up. Of any other field, `mine` is kept if it has one.
 */
export function mergeRecords(mine: PlayerRecord, theirs: PlayerRecord): PlayerRecord {
  const here = mine.origin ?? '';
  const origins = union(byOrigin(mine, here), byOrigin(theirs, here), (a, b) => union(a, b, fuller));
  const { [here]: _, ...restored } = origins;
  return {
    ...union<unknown>({ ...mine }, { ...theirs }, (kept) => kept),
    used: union(mine.used, theirs.used, (a, b) => [...b.filter((word) => !a.includes(word)), ...a]),
    tallies: Object.values(origins).reduce((a, b) => union(a, b, sum)),
    origin: mine.origin,
    restored,
    ...((mine.days ?? theirs.days) && { days: union(mine.days ?? {}, theirs.days ?? {}, mergeDays) }),
  };
}

function byOrigin({ tallies, origin, restored = {} }: PlayerRecord, unnamed: string): ByKey<Tallies> {
  const own = Object.values(restored).reduce((a, b) => union(a, b, difference), tallies);
  return { ...restored, [origin ?? unnamed]: own };
}

type ByKey<Value> = Readonly<Record<string, Value>>;

/** Has the keys of either. `both` settles a key that they share. */
function union<Value>(a: ByKey<Value>, b: ByKey<Value>, both: (a: Value, b: Value) => Value): ByKey<Value> {
  const all = new Map(Object.entries(a));
  for (const [key, value] of Object.entries(b)) {
    const known = all.get(key);
    all.set(key, known === undefined ? value : both(known, value));
  }
  return Object.fromEntries(all);
}

function countwise(both: (a: number, b: number) => number): (a: Tally, b: Tally) => Tally {
  return (a, b) => ({
    played: both(a.played, b.played),
    won: both(a.won, b.won),
    spread: union(a.spread, b.spread, both),
  });
}

const sum = countwise((a, b) => a + b);
const difference = countwise((a, b) => Math.max(0, a - b));

/** The fewest rounds that account for both. Each can have some of its own if a device was reset to an old image. */
function fuller(a: Tally, b: Tally): Tally {
  const spread = union(a.spread, b.spread, Math.max);
  const spreadWins = Object.values(spread).reduce((total, count) => total + count, 0);
  const won = Math.max(a.won, b.won, spreadWins);
  return { played: won + Math.max(a.played - a.won, b.played - b.won), won, spread };
}
