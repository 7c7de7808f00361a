// The played and the hard words on this device. Each change reads them afresh, because other tabs play too.
import type { Result } from '../game/match.ts';
import { playableOf } from '../lists/playable.ts';
import type { BackupSection } from '../play/saves/backup.ts';
import {
  mergePractice,
  NO_PRACTICE,
  PRACTICE,
  withOutcome,
  withPlayed,
  type Practice,
} from '../play/saves/practice.ts';
import { savedList } from './savedLists.ts';
import { load, save, type Place } from './storage.ts';

const PLACE: Place<Practice> = { area: 'localStorage', key: 'hushword:practice', format: PRACTICE };

export function savedPractice(): Practice {
  return load(PLACE) ?? NO_PRACTICE;
}

/** False if the device would not take it. */
export function changePractice(change: (practice: Practice) => Practice): boolean {
  const before = savedPractice();
  const after = change(before);
  return isSame(before, after) || save(PLACE, after);
}

export function noteWord(result: Result, language: string, listId: string | null): void {
  const list = listId === null ? null : savedList(listId);
  changePractice((before) => {
    const practice = withOutcome(before, language, result);
    if (!list) return practice;
    const all = playableOf(list.entries, { rules: list.rules ?? 'classic', language });
    return withPlayed(practice, list.id, result, all, language);
  });
}

export const practiceSection: BackupSection<Practice> = {
  format: PRACTICE,
  load: () => [savedPractice()].filter((practice) => !isSame(practice, NO_PRACTICE)),
  changes([mine = NO_PRACTICE], theirs) {
    const merged = theirs.reduce(mergePractice, mine);
    return isSame(merged, mine) ? [] : [merged];
  },
  save: (practice) => save(PLACE, practice),
};

function isSame(one: Practice, other: Practice): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
