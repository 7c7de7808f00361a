// A session is saved twice: for its tab, and on the device for when the tab has gone.
import * as v from 'valibot';
import type { Entry } from '../game/game.ts';
import { ENTRY, GAME, MATCH, OPTIONS } from '../game/schemas.ts';
import { verbatim } from '../messages/message.ts';
import { MODE } from '../play/modes/index.ts';
import { matchOf, type InMatch } from '../play/modes/matchMode.ts';
import type { Session } from '../play/session.ts';
import type { SaveFormat } from './envelope.ts';

const PLAYED = v.object({ game: GAME, mode: MODE, link: v.nullable(v.string()) });
const SESSION = v.object({
  ...PLAYED.entries,
  nextLives: v.optional(OPTIONS.entries.lives),
  scene: v.optional(v.string()),
  ended: v.optional(PLAYED),
});

export interface DeviceSave {
  readonly session: Session;
  /** When it last changed, in milliseconds. */
  readonly time: number;
}

export interface TabSave extends DeviceSave {
  /** The address's query at the time, so that a reload is told from a new address. */
  readonly query: string;
  /** Its copy on the device. */
  readonly id: string | null;
}

export const DEVICE_SAVE: SaveFormat<DeviceSave> = {
  version: 1,
  isScrambled: true,
  schema: v.object({ session: SESSION, time: v.number() }),
  migrations: {},
};

export const TAB_SAVE: SaveFormat<TabSave> = {
  version: 2,
  isScrambled: true,
  schema: v.object({ session: SESSION, time: v.number(), query: v.string(), id: v.nullable(v.string()) }),
  migrations: { 1: fromVersion1 },
};

/** A match's list may be megabytes, so it is saved once, apart, and the session holds an empty one. */
export const MATCH_WORDS: SaveFormat<readonly Entry[]> = {
  version: 1,
  isScrambled: true,
  schema: v.array(ENTRY),
  migrations: {},
};

export function wordsOf(session: Session): readonly Entry[] | null {
  return matchOf(session)?.match.entries ?? null;
}

/** Without its words, what is left of a match is the round in play. */
export function withWords(session: Session, entries: readonly Entry[] | null): Session {
  const mode = matchOf(session);
  if (!mode?.match.entries) return session;
  const whole: InMatch | null = entries && { ...mode, match: { ...mode.match, entries } };
  return { ...session, mode: whole ?? { kind: 'twoPlayers' } };
}

/** Version 1 had a match and a computer's seat in place of a mode, and held English. */
function fromVersion1(older: unknown): unknown {
  const picks = v.object({ seat: v.literal('picks'), candidates: v.unknown() });
  const { session, query } = v.parse(
    v.object({
      query: v.string(),
      session: v.object({
        game: v.looseObject({ message: v.string() }),
        match: v.nullable(MATCH),
        computer: v.nullable(v.union([v.object({ seat: v.literal('guesses') }), picks])),
      }),
    }),
    older,
  );
  const { game, match, computer } = session;
  let mode: object = { kind: computer ? 'computerGuesses' : 'twoPlayers' };
  if (match) mode = { kind: 'inMatch', match, name: null };
  else if (computer?.seat === 'picks') {
    mode = { kind: 'computerSets', candidates: computer.candidates, categories: [], played: 0, won: 0 };
  }
  return {
    session: { game: { ...game, message: verbatim(game.message) }, mode, link: null },
    time: 0,
    query,
    id: null,
  };
}
