// Accounts for each result link that was opened or pasted.
import type { Homework, HomeworkProblem } from '../links/homework.ts';
import { message, type Message } from '../messages/message.ts';
import { pileIdOf, type Sorted } from './matching.ts';

const FATES = ['added', 'known', 'edited', 'waiting', 'damaged', 'newer', 'failed'] as const;
type Fate = (typeof FATES)[number];

export type Arrival =
  HomeworkProblem | { readonly result: Homework; readonly saving: 'added' | 'known' | 'failed' };

export interface Intake {
  readonly news: readonly Message[];
  /** The table that they are for, if that is just one. */
  readonly tableId: string | null;
  readonly isAllKept: boolean;
}

export function intakeOf(arrivals: readonly Arrival[], { tables, aside }: Sorted): Intake {
  const tableIds = new Set<string>();
  const fates = arrivals.map((arrival): Fate => {
    if (typeof arrival === 'string') return arrival;
    if (arrival.saving === 'failed') return 'failed';
    const id = pileIdOf(arrival.result);
    const stray = aside.find((pile) => pile.id === id);
    if (stray) return stray.namesake === null ? 'waiting' : 'edited';
    for (const table of tables) if (table.pileIds.includes(id)) tableIds.add(table.id);
    return arrival.saving;
  });
  return {
    news: fates.length > 0 ? newsOf(fates) : [message('dialog.intake.none')],
    tableId: tableIds.size === 1 ? [...tableIds].join() : null,
    isAllKept: fates.length > 0 && !fates.includes('failed'),
  };
}

export function newsOf(fates: readonly Fate[]): Message[] {
  return FATES.flatMap((fate) => {
    const count = fates.filter((each) => each === fate).length;
    return count > 0 ? [message(`dialog.intake.${fate}`, { count })] : [];
  });
}
