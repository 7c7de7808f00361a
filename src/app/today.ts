import { dateAt } from '../words/days.ts';

/** Minutes ahead of UTC. */
export const offsetNow = (): number => -new Date().getTimezoneOffset();

/** The player's calendar date. */
export const today = (): string => dateAt(Date.now(), offsetNow());
