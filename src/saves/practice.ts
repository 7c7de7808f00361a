// The played and the hard words on this device. Each change reads them afresh, because other tabs play too.
import * as v from 'valibot';
import { wordKey } from '../game/letters.ts';
import { playableOf } from '../lists/playable.ts';
import type { WordNote } from '../play/actions.ts';
import { cardFor, withCard, withOutcome } from '../review/cards.ts';
import { mergePractice, NO_PRACTICE, playedIn, withPlayed, type Practice } from '../review/practice.ts';
import type { Card } from '../review/schedule.ts';
import type { BackupSection } from './backup.ts';
import { checkOf } from './check.ts';
import { savedList } from './lists.ts';
import { CARD, PRACTICE, PRACTICE_PLACE, UNDATED } from './practiceFormat.ts';
import type { Place, Saves } from './storage.ts';

/** What the last note changed, as it stood before. It is for Undo, which outlives a reload. */
const LAST_NOTE: Place<{ word: string; card: Omit<Card, 'language'> | null; played: readonly string[] }> = {
  area: 'tab',
  key: 'hushword:last-word',
  format: {
    version: 2,
    isScrambled: true,
    schema: v.object({
      word: v.string(),
      card: v.nullable(v.omit(CARD, ['language'])),
      played: v.array(v.string()),
    }),
    migrations: {
      1(data) {
        const { hard, ...note } = v.parse(v.looseObject({ hard: v.nullable(v.looseObject({})) }), data);
        return { ...note, card: hard && { ...hard, ...UNDATED } };
      },
    },
  },
};

export function savedPractice(saves: Saves): Practice {
  return saves.load(PRACTICE_PLACE) ?? NO_PRACTICE;
}

/** False if the device would not take it. */
export function changePractice(saves: Saves, change: (practice: Practice) => Partial<Practice>): boolean {
  const before = savedPractice(saves);
  const after = { ...before, ...change(before) };
  return isSame(before, after) || saves.save(PRACTICE_PLACE, after);
}

export function noteWord(saves: Saves, note: WordNote, today: string): void {
  const { result, language, isClass, listId } = note;
  const list = listId === null ? null : savedList(saves, listId);
  changePractice(saves, (before) => {
    const { word } = result;
    const card = cardFor(before.cards, { word, language, isClass });
    saves.save(LAST_NOTE, { word, card, played: playedIn(before, listId, language) });
    const practice = { ...before, cards: withOutcome(before.cards, note, result, today) };
    if (!list) return practice;
    const all = playableOf(list.entries, { rules: list.rules ?? 'classic', language });
    return withPlayed(practice, list.id, result, all, language);
  });
}

export function forgetWord(saves: Saves, { result: { word }, language, isClass, listId }: WordNote): void {
  const last = saves.load(LAST_NOTE);
  // A match that was continued in another tab has no note there, so the word counts as new.
  const note = last?.word === word ? last : null;
  changePractice(saves, (practice) => {
    const words =
      note?.played ?? playedIn(practice, listId, language).filter((key) => key !== wordKey(word, language));
    const played = practice.played.filter((list) => list.listId !== listId);
    if (listId !== null && words.length > 0) played.push({ listId, words });
    const card = note?.card ? { ...note.card, language, isClass } : null;
    return { played, cards: withCard(practice.cards, { word, language, isClass }, card) };
  });
}

export const practiceSection = (saves: Saves): BackupSection<Practice> => ({
  format: PRACTICE,
  load: () => [savedPractice(saves)].filter((practice) => !isSame(practice, NO_PRACTICE)),
  changes([mine = NO_PRACTICE], theirs) {
    const merged = theirs.reduce(mergePractice, mine);
    return isSame(merged, mine) ? [] : [merged];
  },
  save: (practice) => saves.save(PRACTICE_PLACE, practice),
});

function isSame(one: Practice, other: Practice): boolean {
  return checkOf(one) === checkOf(other);
}
