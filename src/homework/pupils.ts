// Which results are one pupil's. A name is not enough, as a class may have two Annas.
import type { Homework } from '../links/homework.ts';
import { groupBy } from './matching.ts';

export interface Try {
  /** As the pupil typed it, and numbered if another pupil has it too. */
  readonly pupil: string;
  /** Counted from 1. */
  readonly tryNumber: number;
  readonly outcomes: Homework['outcomes'];
}

/** A version 1 `attempt` is the second at which the link was opened, plus one for each further try. */
const MOST_TRIES_APART = 5;

/** Each pupil's tries, in the order of their names. */
export function triesByPupil(results: readonly Homework[]): Try[][] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const oldestFirst = [...results].sort(
    (a, b) => a.attempt - b.attempt || (a.player?.id ?? 0) - (b.player?.id ?? 0) || played(b) - played(a),
  );
  // Phones put in capitals of their own accord.
  return groupBy(oldestFirst, ({ pupil }) => pupil.normalize().toLowerCase())
    .sort(([a], [b]) => compare(a.pupil, b.pupil))
    .flatMap((namesakes) =>
      apart(fullest(namesakes)).map((tries, place) =>
        tries.map(({ pupil, player, outcomes }, index) => ({
          pupil: place === 0 ? pupil : `${pupil} (${place + 1})`,
          tryNumber: player?.tryNumber ?? index + 1,
          outcomes,
        })),
      ),
    );
}

const played = ({ outcomes }: Homework): number => outcomes.filter(Boolean).length;

/** Leaves out a try that was sent again, once more of it had been played. */
function fullest(results: readonly Homework[]): Homework[] {
  const sendings = groupBy(results, ({ player, attempt }) =>
    player ? `${player.id}:${player.tryNumber}` : `${attempt}`,
  );
  return sendings.flatMap((same) =>
    [...same]
      .sort((a, b) => played(b) - played(a))
      .filter((result, index, all) => !all.slice(0, index).some((fuller) => continues(fuller, result))),
  );
}

/** With no id to go by, only the outcomes can show that two results are one try. */
function continues(fuller: Homework, result: Homework): boolean {
  if (result.player && played(fuller) > played(result)) return true;
  return result.outcomes.every(
    (outcome, index) => !outcome || JSON.stringify(outcome) === JSON.stringify(fuller.outcomes[index]),
  );
}

function apart(oldestFirst: readonly Homework[]): Homework[][] {
  const pupils: Homework[][] = [];
  for (const result of oldestFirst) {
    const tries = pupils.find((earlier) => earlier.slice(-1).some((last) => follows(last, result)));
    if (tries) tries.push(result);
    else pupils.push([result]);
  }
  return pupils.map((tries) => tries.sort((a, b) => (a.player?.tryNumber ?? 0) - (b.player?.tryNumber ?? 0)));
}

function follows(last: Homework, next: Homework): boolean {
  if (last.player || next.player) return last.player?.id === next.player?.id;
  return next.attempt > last.attempt && next.attempt - last.attempt <= MOST_TRIES_APART;
}
