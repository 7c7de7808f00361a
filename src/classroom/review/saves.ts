// Saves a pupil's hard words as she plays.
import * as v from 'valibot';
import { message } from '../../messages/message.ts';
import { toEntry } from '../../modes/teams/match.ts';
import type { Place, Saves } from '../../platform/saves.ts';
import { hashData } from '../../platform/scramble.ts';
import { freeName, savedList, savedLists, saveList } from '../lists/saves.ts';
import { addMatches } from '../results/matches.ts';
import { groupBy } from '../results/matching.ts';
import { sentLists } from '../results/saves.ts';
import type { World } from '../world.ts';
import {
  chooseRules,
  findCard,
  followLists,
  withCard,
  withinLimits,
  withOutcome,
  type WordNote,
} from './cards.ts';
import {
  CARD,
  findOwner,
  PRACTICE_PLACE,
  UNDATED,
  type Card,
  type OldPractice,
  type Practice,
} from './due.ts';

/** The last word's card as it stood before. It is for Undo, which outlives a reload. */
const LAST_NOTE: Place<{ word: string; card: Omit<Card, 'language'> | null }> = {
  area: 'tab',
  key: 'hushword:last-word',
  format: {
    version: 3,
    isScrambled: true,
    schema: v.object({ word: v.string(), card: v.nullable(v.omit(CARD, ['language'])) }),
    migrations: {
      1(data) {
        const { hard, ...note } = v.parse(v.looseObject({ hard: v.nullable(v.looseObject({})) }), data);
        return { ...note, card: hard && { ...hard, ...UNDATED } };
      },
      2: (older) => older,
    },
  },
};

export function savedPractice(saves: Saves): Practice {
  return saves.load(PRACTICE_PLACE) ?? { cards: [] };
}

/** Also gives the device's cards to its only pupil, and ties cards to their lists. False if there is no room. */
export function changeCards(
  saves: Saves,
  change = (cards: readonly Card[]): readonly Card[] => cards,
): boolean {
  const before = savedPractice(saves);
  const changed = change(before.cards);
  if (changed.length + before.cards.length === 0) return true;
  const pupil = findOwner(saves) ?? undefined;
  const owned = changed.map((card) => ({ ...card, pupil: card.pupil ?? pupil }));
  // A link that was sent before its list was corrected still has the old word.
  const sent = sentLists(saves).flatMap(({ source, entries }) =>
    source && savedList(saves, source.id) ? { id: source.id, entries } : [],
  );
  const cards = withinLimits(followLists(owned, savedLists(saves), sent));
  return hashData(before.cards) === hashData(cards) || saves.save(PRACTICE_PLACE, { ...before, cards });
}

export function noteWord(saves: Saves, note: WordNote, today: string): void {
  changeCards(saves, (cards) => {
    saves.save(LAST_NOTE, { word: note.result.word, card: findCard(cards, note) });
    return withOutcome(cards, note, today);
  });
}

export function forgetWord(saves: Saves, note: WordNote): void {
  const last = saves.load(LAST_NOTE);
  // A tab that did not play the word can't know whether it had a card before, so the card stays.
  if (last?.word !== note.result.word) return;
  changeCards(saves, (cards) =>
    withCard(cards, note, last.card && { ...last.card, language: note.language }),
  );
}

/** Empties the device's `old`, once all of it is kept elsewhere. */
export function moveOldPractice(world: World): void {
  const { cards, old } = savedPractice(world.saves);
  if (old && keepOldPractice(world, old)) world.saves.save(PRACTICE_PLACE, { cards });
}

/** Makes lists of the class's hard words, and notes the played words. False unless all is kept. */
export function keepOldPractice({ saves, say }: World, { played, classCards }: OldPractice): boolean {
  const decks = groupBy(classCards, ({ language, isSpoken }) => `${language} ${isSpoken}`);
  const listsKept = decks.map((deck) => {
    const [{ language, isSpoken }] = deck;
    const entries = deck.map(toEntry);
    // The id comes from the words, so the same deck makes no second list, even after an edit.
    const id = `class-${hashData([language, isSpoken, entries]).toString(36)}`;
    if (savedList(saves, id)) return true;
    const name = freeName(saves, say(message('dialog.hard.nameClass')), id);
    const { rules } = chooseRules(entries, language);
    return saveList(saves, { id, name, language, rules, ...(isSpoken && { isSpoken }), entries });
  });
  const turnsKept = played.map(({ listId, words }) =>
    addMatches(saves, {
      listId,
      matches: [{ id: '', words: words.map((word) => ({ word, isHard: false })) }],
    }),
  );
  return [...listsKept, ...turnsKept].every(Boolean);
}
