// How the pupils' hard words are stored, and which are due. The first screen needs this much.
import * as v from 'valibot';
import { COUNT, ENTRY, OPTIONS } from '../../game/schemas.ts';
import { message } from '../../messages/message.ts';
import { entryKey } from '../../modes/teams/playable.ts';
import { DATE, dayNumber } from '../../modes/words/days.ts';
import type { SaveFormat } from '../../platform/format.ts';
import type { Place, Saves } from '../../platform/saves.ts';
import type { Control } from '../../play/mode.ts';
import type { Store } from '../../play/store.ts';
import { listPupils } from '../homework/pupils.ts';

/** How many days a word waits in each box. Past the last, it is learnt. */
export const WAITS = [1, 3, 7, 14];

export interface Practice {
  /** Oldest first. */
  readonly cards: readonly Card[];
  readonly old?: OldPractice;
}

/** What version 2 held for a teacher. It stays until it has been moved to her lists. */
export type OldPractice = v.InferOutput<typeof OLD>;

export type Card = Readonly<v.InferOutput<typeof CARD>>;

export const CARD = v.object({
  ...ENTRY.entries,
  /** Without one, it is the device's. */
  pupil: v.optional(COUNT),
  /** The saved list that it came from, if this device has had that. */
  listId: v.optional(v.string()),
  isSpoken: v.optional(v.literal(true)),
  /** Then only spelling it right moves it on. */
  wasMisspelt: v.optional(v.literal(true)),
  language: OPTIONS.entries.language,
  /** How often it has been got right when due, since it was last missed. */
  box: COUNT,
  /** The player's calendar date when it went into that box, as 2026-12-25. */
  day: v.pipe(v.string(), v.regex(DATE)),
});

/** A hard word of version 1 had no date. With this one it is due at once, and any other card for it is later. */
export const UNDATED = { box: 0, day: '1970-01-01' };

const OLD = v.object({
  played: v.array(v.object({ listId: v.string(), words: v.array(v.string()) })),
  classCards: v.array(CARD),
});

const FIRST = v.object({ played: v.unknown(), hard: v.record(v.string(), v.array(v.looseObject({}))) });
const SECOND = v.object({
  played: OLD.entries.played,
  cards: v.array(v.object({ ...CARD.entries, isClass: v.optional(v.boolean()) })),
});

export const PRACTICE: SaveFormat<Practice> = {
  version: 4,
  // A hard word may be the secret in play.
  isScrambled: true,
  schema: v.object({ cards: v.array(CARD), old: v.optional(OLD) }),
  migrations: {
    1(data) {
      const { played, hard } = v.parse(FIRST, data);
      const cards = Object.entries(hard).flatMap(([language, words]) =>
        words.map((word) => ({ ...word, language, ...UNDATED })),
      );
      return { played, cards };
    },
    2(data) {
      const { played, cards } = v.parse(SECOND, data);
      const classCards = cards.filter(({ isClass, box }) => isClass && box < WAITS.length);
      return { cards: cards.filter(({ isClass }) => !isClass), old: { played, classCards } };
    },
    // Version 4 added a card's pupil and list.
    3: (older) => older,
  },
  merge(mine, theirs) {
    const olds = [mine, theirs].flatMap(({ old }) => old ?? []);
    const old = { played: olds.flatMap((o) => o.played), classCards: olds.flatMap((o) => o.classCards) };
    return { cards: mergeCards(mine.cards, theirs.cards), ...(olds.length > 0 && { old }) };
  },
};

export const PRACTICE_PLACE: Place<Practice> = { area: 'device', key: 'hushword:practice', format: PRACTICE };

/** As much of a saved list as the first screen needs. Only peek at it: a save would drop the rest. */
const LIST_WORDS: SaveFormat<{ entries: { word: string }[] }> = {
  version: 2,
  schema: v.object({ entries: v.array(ENTRY) }),
  migrations: { 1: (older) => older },
};

export const cardKey = (card: Pick<Card, 'word' | 'clue' | 'language' | 'pupil'>): string =>
  `${card.pupil} ${card.language} ${entryKey(card, card.language)}`;

/** Keeps the later card for each word. New cards count as the oldest, so the limit never drops one of `mine`. */
export function mergeCards(mine: readonly Card[], theirs: readonly Card[]): Card[] {
  const latest = new Map<string, Card>();
  for (const card of [...theirs, ...mine]) {
    const key = cardKey(card);
    const other = latest.get(key);
    latest.delete(key);
    latest.set(key, other && other.day > card.day ? other : card);
  }
  return [...latest.values()];
}

/** A date far ahead came from a wrong clock, and must not hide its word until then. */
export const isDue = ({ day, box }: Card, today: string): boolean =>
  Math.abs(dayNumber(today) - dayNumber(day)) >= (WAITS[box] ?? Infinity);

/** Her words that have waited long enough, but for those that their list no longer has. Null gives the device's. */
export function dueFor(saves: Saves, pupil: number | null, today: string): Card[] {
  const { cards = [] } = saves.load(PRACTICE_PLACE) ?? {};
  const due = cards.filter((card) => (card.pupil ?? null) === pupil && isDue(card, today));
  const peek = (id?: string): { word: string }[] | undefined =>
    saves.peek({ area: 'device', key: `hushword:list:${id}`, format: LIST_WORDS })[0]?.entries;
  const lists = new Map([...new Set(due.map(({ listId }) => listId))].map((id) => [id, peek(id)]));
  return due.filter(({ listId, word }) => !listId || lists.get(listId)?.some((each) => each.word === word));
}

/** Whose words those of nameless play are: the only pupil's, or else the device's. */
export function findOwner(saves: Saves): number | null {
  const [first, second] = listPupils(saves);
  return first && !second ? first.id : null;
}

/** The button that reviews her words, if any are due. */
export function offerReview(
  { saves, clock }: Store,
  pupil: number | null,
  place: Control['place'],
): Control[] {
  const count = dueFor(saves, pupil, clock.today()).length;
  const label = message('button.review', { count });
  return count > 0 ? [{ place, action: { type: 'review', pupil }, label }] : [];
}
