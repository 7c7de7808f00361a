// What pupils found hard joins the class's hard words, as their results arrive.
import { pileIdOf, type ListResults } from '../homework/matching.ts';
import { tally } from '../homework/tally.ts';
import { parseHomework, type Homework } from '../links/homework.ts';
import { withOutcome } from '../review/cards.ts';
import { MAX_WAITING_PILES } from '../review/practice.ts';
import { changePractice } from './practice.ts';
import { openResultStore } from './resultBundles.ts';
import type { Saves } from './storage.ts';

/** `added` are the results that are new here, so none counts twice. One whose list is in no table waits for it. */
export function noteResults(
  saves: Saves,
  added: readonly Homework[],
  tables: readonly ListResults[],
  today: string,
): void {
  const known = new Set(tables.flatMap(({ pileIds }) => pileIds));
  changePractice(saves, ({ cards, waiting }) => {
    const ready = waiting.filter((id) => known.has(id));
    const late = ready.length > 0 ? openResultStore(saves).read(ready).map(parseHomework) : [];
    const results = [...added, ...late.filter((reading) => typeof reading !== 'string')];
    let noted = cards;
    for (const { list, pileIds } of tables) {
      const own = results.filter((result) => pileIds.includes(pileIdOf(result)));
      const deck = { language: list.options.language, isClass: true };
      const heard = list.isSpoken && { isSpoken: list.isSpoken };
      for (const { entry, hard } of own.length > 0 ? tally(list.entries, own).columns : []) {
        if (hard > 0) noted = withOutcome(noted, deck, { ...entry, ...heard, won: false }, today);
      }
    }
    const unknown = [...new Set([...waiting, ...added.map(pileIdOf)])].filter((id) => !known.has(id));
    return { cards: noted, waiting: unknown.slice(-MAX_WAITING_PILES) };
  });
}
