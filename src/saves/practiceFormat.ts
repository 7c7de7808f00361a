// How the played and the hard words are stored. The first screen reads this much, to count what is due.
import * as v from 'valibot';
import { COUNT, ENTRY, OPTIONS } from '../game/schemas.ts';
import type { Practice } from '../review/practice.ts';
import { DATE } from '../words/days.ts';
import type { SaveFormat } from './envelope.ts';
import type { Place } from './storage.ts';

export const CARD = v.object({
  ...ENTRY.entries,
  isSpoken: v.optional(v.literal(true)),
  wasMisspelt: v.optional(v.literal(true)),
  language: OPTIONS.entries.language,
  isClass: v.boolean(),
  box: COUNT,
  day: v.pipe(v.string(), v.regex(DATE)),
});

/** A hard word of version 1 had no date. With this one it is due at once, and any other card for it is later. */
export const UNDATED = { isClass: false, box: 0, day: '1970-01-01' };

const FIRST = v.object({ played: v.unknown(), hard: v.record(v.string(), v.array(v.looseObject({}))) });

export const PRACTICE: SaveFormat<Practice> = {
  version: 2,
  // A hard word may be the secret in play.
  isScrambled: true,
  schema: v.object({
    played: v.array(v.object({ listId: v.string(), words: v.array(v.string()) })),
    cards: v.array(CARD),
    waiting: v.array(v.string()),
  }),
  migrations: {
    1(data) {
      const { played, hard } = v.parse(FIRST, data);
      const cards = Object.entries(hard).flatMap(([language, words]) =>
        words.map((word) => ({ ...word, language, ...UNDATED })),
      );
      return { played, cards, waiting: [] };
    },
  },
};

export const PRACTICE_PLACE: Place<Practice> = { area: 'device', key: 'hushword:practice', format: PRACTICE };
