// What a tab is playing. Each tab has its own storage, so two tabs can't spoil each other's rounds.
import * as v from 'valibot';
import type { Entry } from '../../game/index.ts';
import { ENTRY, GAME, MATCH } from '../../game/schemas.ts';
import type { Session } from '../session.ts';
import { attempt, load, save, type Format } from './shelf.ts';

interface SavedRound {
  readonly session: Session;
  /** The URL's query at the time, so that a reload is told from a new address. */
  readonly query: string;
}

const COMPUTER = v.union([
  v.object({ seat: v.literal('guesses') }),
  v.object({ seat: v.literal('picks'), label: v.string(), candidates: v.nullable(v.array(v.string())) }),
]);

const ROUND: Format<SavedRound> = {
  key: 'hushword:round',
  name: 'round',
  version: 1,
  area: 'sessionStorage',
  scrambled: true,
  schema: v.object({
    session: v.object({ game: GAME, match: v.nullable(MATCH), computer: v.nullable(COMPUTER) }),
    query: v.string(),
  }),
};

/** A match's list may be megabytes, so it is saved once, apart, and the round holds an empty one. */
const WORDS: Format<readonly Entry[]> = {
  ...ROUND,
  key: 'hushword:match-words',
  name: 'match',
  schema: v.array(ENTRY),
};

let savedWords: readonly Entry[] | null = null;

export function saveRound(session: Session): void {
  const words = session.match?.entries ?? null;
  if (words !== savedWords) {
    // Removed first, so that a list that does not fit can't leave an older one in its place.
    attempt(() => sessionStorage.removeItem(WORDS.key));
    if (words) save(WORDS, words);
    savedWords = words;
  }
  const match = session.match && { ...session.match, entries: words && [] };
  save(ROUND, { session: { ...session, match }, query: location.search });
}

export function loadRound(): SavedRound | null {
  const saved = load(ROUND);
  if (!saved?.session.match?.entries) return saved;
  savedWords = load(WORDS);
  return {
    ...saved,
    session: { ...saved.session, match: savedWords && { ...saved.session.match, entries: savedWords } },
  };
}
