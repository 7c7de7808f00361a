// One list's results as a table: a row for each try, and the words from hardest to easiest.
import type { Entry } from '../../game/types.ts';
import { countRight, isHard } from '../../modes/teams/match.ts';
import { inFixedOrder, type Homework, type Outcome } from './link.ts';
import { groupBy } from './matching.ts';
import { triesByPupil, type Try } from './pupils.ts';

export interface Column {
  readonly entry: Entry;
  /** How many pupils missed or misspelt it, and how many found it hard, in any try. */
  readonly lost: number;
  readonly hard: number;
  /** The commonest is first. */
  readonly misspellings: readonly { readonly typed: string; readonly pupils: number }[];
}

export interface Row extends Try {
  /** The score. */
  readonly right: number;
  /** One for each column. */
  readonly outcomes: readonly (Outcome | null)[];
}

export interface Tally {
  readonly pupils: number;
  readonly hasSpelling: boolean;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

export type Mark = 'right' | 'helped' | 'missed' | 'misspelt' | 'unplayed';

export const isSpellingTry = ({ outcomes }: Row): boolean =>
  outcomes.some((outcome) => outcome?.spelling ?? outcome?.isSpellOnly);
const isUnspelt = ({ spelling }: Outcome): boolean => spelling?.isRight === false;
const isWrong = (outcome: Outcome): boolean => !outcome.won || isUnspelt(outcome);
const slipsIn = (outcome: Outcome): number =>
  outcome.effort.misses + outcome.effort.hints + Number(!outcome.won) + Number(isUnspelt(outcome));

export function tally(entries: readonly Entry[], results: readonly Homework[]): Tally {
  const pupils = triesByPupil(results);
  const columns = inFixedOrder(entries)
    .map((entry, place) => {
      const byPupil = pupils.map((tries) => tries.flatMap(({ result }) => result.outcomes[place] ?? []));
      return {
        entry,
        place,
        lost: byPupil.filter((tries) => tries.some(isWrong)).length,
        hard: byPupil.filter((tries) => tries.some(isHard)).length,
        slips: byPupil.flat().reduce((sum, outcome) => sum + slipsIn(outcome), 0),
        misspellings: countMisspellings(byPupil),
      };
    })
    .sort((a, b) => b.lost - a.lost || b.hard - a.hard || b.slips - a.slips);
  const rows = pupils.flat().map((each) => ({
    ...each,
    right: countRight(each.result.outcomes),
    outcomes: columns.map(({ place }) => each.result.outcomes[place] ?? null),
  }));
  return { pupils: pupils.length, hasSpelling: rows.some(isSpellingTry), columns, rows };
}

/** The misspelling, ending in an ellipsis if the link cut it. Empty if she was right, or gave up. */
export function typedIn(outcome: Outcome | null): string {
  return (outcome?.spelling?.typed ?? '') + (outcome?.spelling?.isCut ? '…' : '');
}

/** Case is no part of a spelling, and a pupil who repeats her mistake counts once. */
function countMisspellings(byPupil: readonly (readonly Outcome[])[]): Column['misspellings'] {
  const all = byPupil.flatMap((tries, pupil) =>
    tries.filter(({ spelling }) => spelling?.typed).map((outcome) => ({ pupil, typed: typedIn(outcome) })),
  );
  return groupBy(all, ({ typed }) => typed.normalize().toLowerCase())
    .map((same) => ({ typed: same[0].typed, pupils: new Set(same.map(({ pupil }) => pupil)).size }))
    .sort((a, b) => b.pupils - a.pupils);
}

/** A missed guess weighs more than a misspelling, so it is the mark of a word that had both. */
export function markFor(outcome: Outcome | null): Mark {
  if (!outcome) return 'unplayed';
  if (typedIn(outcome) && (outcome.won || outcome.isSpellOnly)) return 'misspelt';
  if (isWrong(outcome)) return 'missed';
  return isHard(outcome) ? 'helped' : 'right';
}

/** How the guessing went. */
export function guessingOutcome(outcome: Outcome | null): 'unplayed' | 'missed' | 'close' | 'guessed' {
  if (!outcome) return 'unplayed';
  if (!outcome.won) return 'missed';
  return outcome.effort.wasClose ? 'close' : 'guessed';
}
