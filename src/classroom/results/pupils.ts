// Which results are one pupil's. Her id says so: a name can be corrected, and a class may have two Annas.
import type { Homework, Outcome } from './link.ts';
import { groupBy } from './matching.ts';

export interface Try {
  /** As the pupil last typed it, and numbered if another pupil has it too. */
  readonly pupil: string;
  /** Counted from 1. */
  readonly tryNumber: number;
  readonly result: Homework;
}

/** A version 1 `attempt` is the second at which the link was opened, plus one for each further try. */
const MOST_TRIES_APART = 5;

/** Phones put in capitals of their own accord. */
const nameKey = (name: string): string => name.normalize().toLowerCase();
const pupilKey = ({ player, pupil }: Homework): string => (player ? `${player.id}` : `:${nameKey(pupil)}`);
const tryKey = (result: Homework): string =>
  `${pupilKey(result)}:${result.player?.tryNumber ?? result.attempt}`;
const played = ({ outcomes }: Homework): number => outcomes.filter(Boolean).length;
const byAge = (a: Homework, b: Homework): number =>
  a.attempt - b.attempt || (a.player?.id ?? 0) - (b.player?.id ?? 0) || played(b) - played(a);
/** Without the misspelling, which a fuller link may cut shorter. */
const outcomeKey = (outcome?: Outcome | null): string =>
  JSON.stringify([outcome?.won, outcome?.effort, outcome?.isSpellOnly, outcome?.spelling?.isRight]);

/** Whether `other` is that result, or an earlier sending of it. Each task has a first try, so outcomes must agree too. */
export function isSameTry(result: Homework, other: Homework): boolean {
  const agrees = (outcome: Outcome | null, at: number): boolean =>
    !outcome || outcomeKey(outcome) === outcomeKey(result.outcomes[at]);
  return tryKey(result) === tryKey(other) && other.outcomes.every(agrees);
}

/** Each pupil's tries, in the order of their names. */
export function triesByPupil(results: readonly Homework[]): Try[][] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const pupils = groupBy([...results].sort(byAge), pupilKey)
    .flatMap((own) => splitNamesakes(lastSendings(own)))
    .sort(([a], [b]) => byAge(a, b))
    .map((tries) => ({ name: (tries.at(-1) ?? tries[0]).pupil, tries }));
  return groupBy(pupils, ({ name }) => nameKey(name))
    .sort(([a], [b]) => compare(a.name, b.name))
    .flatMap((same) => same.map(({ name, tries }, at) => numberTries(tries, name, at ? ` (${at + 1})` : '')));
}

/** Leaves out a try that was sent again, with more of it played or under a corrected name. */
function lastSendings(oldestFirst: readonly Homework[]): Homework[] {
  return [...oldestFirst]
    .sort((a, b) => played(a) - played(b))
    .filter((result, at, all) => !all.slice(at + 1).some((later) => isSameTry(later, result)))
    .sort(byAge);
}

/** Version 1 has no id, so only a run of attempts shows that results of one name are one pupil's. */
function splitNamesakes(oldestFirst: readonly Homework[]): [Homework, ...Homework[]][] {
  const pupils: [Homework, ...Homework[]][] = [];
  for (const result of oldestFirst) {
    const isBefore = ({ attempt }: Homework): boolean =>
      result.attempt > attempt && result.attempt - attempt <= MOST_TRIES_APART;
    const tries = pupils.find((earlier) => result.player ?? earlier.slice(-1).some(isBefore));
    if (tries) tries.push(result);
    else pupils.push([result]);
  }
  return pupils;
}

/** Each task counts its tries from 1, so a number that is taken gives way to the next. */
function numberTries(tries: Homework[], name: string, suffix: string): Try[] {
  const own = ({ player }: Homework): number => player?.tryNumber ?? 0;
  let tryNumber = 0;
  tries.sort((a, b) => own(a) - own(b));
  return tries.map((result) => {
    tryNumber = Math.max(tryNumber + 1, own(result));
    return { pupil: (result.player ? name : result.pupil) + suffix, tryNumber, result };
  });
}
