// The played and the hard words on this device. Each change reads them afresh, because other tabs play too.
import * as v from 'valibot';
import { ENTRY, OPTIONS } from '../game/schemas.ts';
import type { SaveFormat } from './envelope.ts';
import type { Result } from '../game/match.ts';
import { playableOf } from '../lists/playable.ts';
import type { BackupSection } from './backup.ts';
import { mergePractice, NO_PRACTICE, withOutcome, withPlayed, type Practice } from '../review/practice.ts';
import { savedList } from './lists.ts';
import type { Place, Saves } from './storage.ts';

export const PRACTICE: SaveFormat<Practice> = {
  version: 1,
  // A hard word may be the secret in play.
  isScrambled: true,
  schema: v.object({
    played: v.array(v.object({ listId: v.string(), words: v.array(v.string()) })),
    hard: v.record(
      OPTIONS.entries.language,
      v.array(v.object({ ...ENTRY.entries, isSpoken: v.optional(v.literal(true)) })),
    ),
  }),
  migrations: {},
};

const PLACE: Place<Practice> = { area: 'device', key: 'hushword:practice', format: PRACTICE };

export function savedPractice(saves: Saves): Practice {
  return saves.load(PLACE) ?? NO_PRACTICE;
}

/** False if the device would not take it. */
export function changePractice(saves: Saves, change: (practice: Practice) => Practice): boolean {
  const before = savedPractice(saves);
  const after = change(before);
  return isSame(before, after) || saves.save(PLACE, after);
}

export function noteWord(saves: Saves, result: Result, language: string, listId: string | null): void {
  const list = listId === null ? null : savedList(saves, listId);
  changePractice(saves, (before) => {
    const practice = withOutcome(before, language, result);
    if (!list) return practice;
    const all = playableOf(list.entries, { rules: list.rules ?? 'classic', language });
    return withPlayed(practice, list.id, result, all, language);
  });
}

export const practiceSection = (saves: Saves): BackupSection<Practice> => ({
  format: PRACTICE,
  load: () => [savedPractice(saves)].filter((practice) => !isSame(practice, NO_PRACTICE)),
  changes([mine = NO_PRACTICE], theirs) {
    const merged = theirs.reduce(mergePractice, mine);
    return isSame(merged, mine) ? [] : [merged];
  },
  save: (practice) => saves.save(PLACE, practice),
});

function isSame(one: Practice, other: Practice): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
