// One list's results as a table: a row for each try, and the words from hardest to easiest.
import type { Entry } from '../game/game.ts';
import { isHard } from '../game/practice.ts';
import { inFixedOrder, type Homework, type Outcome } from '../links/homework.ts';
import { groupBy } from './matching.ts';
import { triesByPupil } from './pupils.ts';

export interface Misspelling {
  readonly typed: string;
  readonly pupils: number;
}

export interface Column {
  readonly entry: Entry;
  /** How many pupils missed or misspelt it, and how many found it hard, in any try. */
  readonly lost: number;
  readonly hard: number;
  /** The commonest is first. */
  readonly misspellings: readonly Misspelling[];
}

export interface Row {
  readonly pupil: string;
  /** Counted from 1. */
  readonly tryNumber: number;
  /** How many words were neither missed nor misspelt. */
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

const isMisspelt = ({ spelling }: Outcome): boolean => spelling?.isRight === false;
const isWrong = (outcome: Outcome): boolean => !outcome.won || isMisspelt(outcome);
const slipsIn = (outcome: Outcome): number =>
  outcome.effort.misses + outcome.effort.hints + Number(!outcome.won) + Number(isMisspelt(outcome));

export function tally(entries: readonly Entry[], results: readonly Homework[]): Tally {
  const pupils = triesByPupil(results);
  const columns = inFixedOrder(entries)
    .map((entry, place) => {
      const byPupil = pupils.map((tries) => tries.flatMap(({ outcomes }) => outcomes[place] ?? []));
      return {
        entry,
        place,
        lost: byPupil.filter((tries) => tries.some(isWrong)).length,
        hard: byPupil.filter((tries) => tries.some(isHard)).length,
        slips: byPupil.flat().reduce((sum, outcome) => sum + slipsIn(outcome), 0),
        misspellings: misspellingsOf(byPupil),
      };
    })
    .sort((a, b) => b.lost - a.lost || b.hard - a.hard || b.slips - a.slips);
  const rows = pupils.flatMap((tries) =>
    tries.map(({ pupil, tryNumber, outcomes }) => ({
      pupil,
      tryNumber,
      right: outcomes.filter((outcome) => outcome && !isWrong(outcome)).length,
      outcomes: columns.map(({ place }) => outcomes[place] ?? null),
    })),
  );
  const hasSpelling = rows.some(({ outcomes }) =>
    outcomes.some((outcome) => outcome?.spelling ?? outcome?.isSpellOnly),
  );
  return { pupils: pupils.length, hasSpelling, columns, rows };
}

/** The misspelling, ending in an ellipsis if the link cut it. Empty if there is none. */
export function typedIn(outcome: Outcome | null): string {
  return (outcome?.spelling?.typed ?? '') + (outcome?.spelling?.isCut ? '…' : '');
}

/** Case is no part of a spelling, and a pupil who repeats her mistake counts once. */
function misspellingsOf(byPupil: readonly (readonly Outcome[])[]): Misspelling[] {
  const all = byPupil.flatMap((tries, pupil) =>
    tries.filter(({ spelling }) => spelling?.typed).map((outcome) => ({ pupil, typed: typedIn(outcome) })),
  );
  return groupBy(all, ({ typed }) => typed.normalize().toLowerCase())
    .map((same) => ({ typed: same[0].typed, pupils: new Set(same.map(({ pupil }) => pupil)).size }))
    .sort((a, b) => b.pupils - a.pupils);
}

/** A misspelling says more than a missed guess, so it is the mark of a word that had both. */
export function markFor(outcome: Outcome | null): Mark {
  if (!outcome) return 'unplayed';
  if (isMisspelt(outcome)) return 'misspelt';
  if (!outcome.won) return 'missed';
  return isHard(outcome) ? 'helped' : 'right';
}

/** How the guessing went. */
export function kindOf(outcome: Outcome | null): 'unplayed' | 'missed' | 'close' | 'guessed' {
  if (!outcome) return 'unplayed';
  if (!outcome.won) return 'missed';
  return outcome.effort.wasClose ? 'close' : 'guessed';
}
