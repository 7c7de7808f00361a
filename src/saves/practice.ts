// The played and the hard words on this device. Each change reads them afresh, because other tabs play too.
import * as v from 'valibot';
import { ENTRY, OPTIONS } from '../game/schemas.ts';
import type { SaveFormat } from './envelope.ts';
import { wordKey } from '../game/letters.ts';
import type { Result } from '../game/match.ts';
import { playableOf } from '../lists/playable.ts';
import type { BackupSection } from './backup.ts';
import {
  mergePractice,
  NO_PRACTICE,
  unnoted,
  withOutcome,
  withoutNote,
  withPlayed,
} from '../review/practice.ts';
import type { Practice, Unnoted } from '../review/practice.ts';
import { savedList } from './lists.ts';
import type { Place, Saves } from './storage.ts';

const HARD_WORD = v.object({ ...ENTRY.entries, isSpoken: v.optional(v.literal(true)) });

export const PRACTICE: SaveFormat<Practice> = {
  version: 1,
  // A hard word may be the secret in play.
  isScrambled: true,
  schema: v.object({
    played: v.array(v.object({ listId: v.string(), words: v.array(v.string()) })),
    hard: v.record(OPTIONS.entries.language, v.array(HARD_WORD)),
  }),
  migrations: {},
};

const PLACE: Place<Practice> = { area: 'device', key: 'hushword:practice', format: PRACTICE };

/** For Undo, which outlives a reload. */
const LAST_NOTE: Place<Unnoted> = {
  area: 'tab',
  key: 'hushword:last-word',
  format: {
    version: 1,
    isScrambled: true,
    schema: v.object({ word: v.string(), hard: v.nullable(HARD_WORD), played: v.array(v.string()) }),
    migrations: {},
  },
};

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
    saves.save(LAST_NOTE, unnoted(before, language, result.word, listId));
    const practice = withOutcome(before, language, result);
    if (!list) return practice;
    const all = playableOf(list.entries, { rules: list.rules ?? 'classic', language });
    return withPlayed(practice, list.id, result, all, language);
  });
}

export function forgetWord(saves: Saves, { word }: Result, language: string, listId: string | null): void {
  const last = saves.load(LAST_NOTE);
  changePractice(saves, (practice) => {
    // A match that was continued in another tab has no note there, so the word counts as new.
    const played = unnoted(practice, language, word, listId).played.filter(
      (key) => key !== wordKey(word, language),
    );
    return withoutNote(practice, language, listId, last?.word === word ? last : { word, hard: null, played });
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
