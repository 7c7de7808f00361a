// The saves that could not be read, and were moved out of the way.
import * as v from 'valibot';
import { restore, type BackupSection, type Sections } from './backup.ts';
import type { SaveProblem } from './envelope.ts';
import type { Saves, SetAside } from './storage.ts';

/** In milliseconds: the year 5138, so any time up to it has a date. */
const LATEST = 1e14 - 1;

/** By the second part of a save's key, the section that can merge it back. */
const SECTIONS = new Map([
  ['list', 'lists'],
  ['record', 'record'],
  ['sent', 'sent'],
  ['result', 'results'],
  ['results', 'results'],
  ['practice', 'practice'],
  ['settings', 'names'],
]);

export function setAsideCount(saves: Saves): number {
  return saves.setAside().length;
}

/** Merges a save back as a backup would, so that nothing newer is replaced. It stays until all of it is back. */
export function retry(
  saves: Saves,
  item: SetAside,
  sections: Sections,
): 'back' | 'partly' | 'round' | 'failed' | SaveProblem {
  const kind = SECTIONS.get(item.key.split(':')[1] ?? '');
  if (!kind) return /^hushword:(round|play|match)/.test(item.key) ? 'round' : 'newer';
  const { faults, outcomes } = restore({ pieces: [{ kind, text: item.text }], isBroken: false }, sections);
  if (Object.values(outcomes).some(({ failed }) => failed.length > 0)) return 'failed';
  const isPartlyBack = outcomes.results.theirs.length > 0;
  for (const { problem } of faults) if (problem !== 'altered') return isPartlyBack ? 'partly' : problem;
  return saves.discard(item) ? 'back' : 'failed';
}

/** They travel as they are, in case a later version or a patient person can read them. */
export const setAsideSection = (saves: Saves): BackupSection<SetAside> => ({
  format: {
    version: 1,
    schema: v.object({
      key: v.pipe(v.string(), v.startsWith('hushword:')),
      time: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LATEST)),
      text: v.string(),
    }),
    migrations: {},
  },
  load: () => saves.setAside(),
  changes: (mine, theirs) =>
    theirs.filter(({ key, text }) => !mine.some((here) => here.key === key && here.text === text)),
  save: (item) => saves.putAside(item),
});
