// Keeps the results that were opened or pasted, and accounts for each of them.
import { makeHomework, type Homework, type HomeworkProblem } from '../../../links/homework.ts';
import { message, type Message } from '../../../messages/message.ts';
import { addResult, loadResults } from '../../../saves/results.ts';
import { legacy } from '../legacyStore.ts';

const FATES = ['added', 'known', 'edited', 'unknown', 'damaged', 'newer', 'failed'] as const;

export interface Intake {
  readonly news: readonly Message[];
  /** The table that they are for, if that is just one. */
  readonly tableId: string | null;
  readonly isAllKept: boolean;
}

export function takeIn(found: readonly (Homework | HomeworkProblem)[], lives: number): Intake {
  const savings = found.map((each) => (typeof each === 'string' ? each : addResult(legacy.saves, each)));
  const { tables, aside } = loadResults(legacy.saves, lives);
  const homes = new Map(
    [...tables, ...aside].flatMap((home) => home.results.map((each) => [makeHomework(each), home] as const)),
  );
  const tableIds = new Set<string>();
  const fates = found.map((each, index) => {
    const home = typeof each === 'string' ? undefined : homes.get(makeHomework(each));
    if (home && 'namesake' in home) return home.namesake === null ? 'unknown' : 'edited';
    if (home) tableIds.add(home.id);
    return savings[index];
  });
  const news = FATES.flatMap((fate) => {
    const count = fates.filter((each) => each === fate).length;
    return count > 0 ? [message(`dialog.intake.${fate}`, { count })] : [];
  });
  return {
    news: news.length > 0 ? news : [message('dialog.intake.none')],
    tableId: tableIds.size === 1 ? [...tableIds].join() : null,
    isAllKept: found.length > 0 && !fates.includes('failed'),
  };
}
