// One list's results as a table: a row for each try, and the words from hardest to easiest.
import type { Entry } from '../game/game.ts';
import { isHard } from '../game/practice.ts';
import { inFixedOrder, type Homework, type Outcome } from '../links/homework.ts';
import { safeCsv } from '../lists/csv.ts';
import { message, type Say } from '../messages/message.ts';
import { triesByPupil } from './pupils.ts';

export interface Column {
  readonly entry: Entry;
  /** How many pupils missed it, and how many found it hard, in any try. */
  readonly lost: number;
  readonly hard: number;
}

export interface Row {
  readonly pupil: string;
  /** Counted from 1. */
  readonly tryNumber: number;
  readonly won: number;
  /** One for each column. */
  readonly outcomes: readonly (Outcome | null)[];
}

export interface Tally {
  readonly pupils: number;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

export function tally(entries: readonly Entry[], results: readonly Homework[]): Tally {
  const pupils = triesByPupil(results);
  const columns = inFixedOrder(entries)
    .map((entry, place) => {
      const byPupil = pupils.map((tries) => tries.flatMap(({ outcomes }) => outcomes[place] ?? []));
      return {
        entry,
        place,
        lost: byPupil.filter((tries) => tries.some(({ won }) => !won)).length,
        hard: byPupil.filter((tries) => tries.some(isHard)).length,
        slips: byPupil.flat().reduce((sum, { effort }) => sum + effort.misses + effort.hints, 0),
      };
    })
    .sort((a, b) => b.lost - a.lost || b.hard - a.hard || b.slips - a.slips);
  const rows = pupils.flatMap((tries) =>
    tries.map(({ pupil, tryNumber, outcomes }) => ({
      pupil,
      tryNumber,
      won: outcomes.filter((outcome) => outcome?.won).length,
      outcomes: columns.map(({ place }) => outcomes[place] ?? null),
    })),
  );
  return { pupils: pupils.length, columns, rows };
}

export function kindOf(outcome: Outcome | null): 'unplayed' | 'missed' | 'close' | 'guessed' {
  if (!outcome) return 'unplayed';
  if (!outcome.won) return 'missed';
  return outcome.effort.wasClose ? 'close' : 'guessed';
}

const VERSION_COLUMN = 'hushword-results-1';

/** A row for each try, and three columns for each word. */
export function resultsCsv({ columns, rows }: Tally, say: Say): string {
  const [misses, hints] = [say(message('csv.misses')), say(message('csv.hints'))];
  const first = (['name', 'try', 'score'] as const).map((id) => say(message(`csv.${id}`)));
  const headings = columns.flatMap(({ entry: { word } }) => [word, `${word}:${misses}`, `${word}:${hints}`]);
  const cells = (outcome: Outcome | null): string[] =>
    [
      say(message(`csv.outcome.${kindOf(outcome)}`)),
      outcome?.effort.misses ?? '',
      outcome?.effort.hints ?? '',
    ].map(String);
  return safeCsv([
    [...first, ...headings, VERSION_COLUMN],
    ...rows.map(({ pupil, tryNumber, won, outcomes }) =>
      [pupil, tryNumber, won, ...outcomes.flatMap(cells), ''].map(String),
    ),
  ]);
}
