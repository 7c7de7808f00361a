// What a session holds while a match is played.
import * as v from 'valibot';
import type { Entry, Game } from '../../game/game.ts';
import { standings, TASKS } from '../../game/match.ts';
import { COUNT, GAME, MATCH } from '../../game/schemas.ts';
import type { Player } from '../../links/homework.ts';
import type { MatchPlan } from '../actions.ts';
import type { Session } from '../session.ts';

export interface InMatch extends MatchPlan {
  readonly kind: 'inMatch';
  /** For a list from a link: tells this try at it from earlier ones, by being higher. */
  readonly attempt?: number;
  /** Homework that an earlier release began has none. */
  readonly player?: Player;
  /** Whether the result, as it stands, has been copied or shared. */
  readonly isSent?: boolean;
  /** The match as it stood before its last result, for undoing. */
  readonly before?: { readonly game: Game; readonly played: number; readonly rounds: number };
}

export const IN_MATCH = v.object({
  kind: v.literal('inMatch'),
  match: MATCH,
  name: v.nullable(v.string()),
  listId: v.optional(v.string()),
  task: v.optional(v.picklist(TASKS)),
  isSpoken: v.optional(v.boolean()),
  spokenWords: v.optional(v.array(v.string())),
  isClass: v.optional(v.boolean()),
  attempt: v.optional(COUNT),
  player: v.optional(v.object({ id: COUNT, tryNumber: COUNT })),
  isSent: v.optional(v.boolean()),
  before: v.optional(v.object({ game: GAME, played: COUNT, rounds: COUNT })),
});

export function matchOf({ mode }: Session): InMatch | null {
  return mode.kind === 'inMatch' ? (mode as InMatch) : null;
}

/** The match whose end is on show, or null. */
export function endedMatchOf(session: Session): InMatch | null {
  const mode = matchOf(session);
  return mode && standings(mode.match).isOver ? mode : null;
}

/** How many rounds it would have had if it had not been ended early. */
export function plannedRounds({ match, attempt, before }: InMatch): number {
  return (attempt !== undefined && match.entries?.length) || (before?.rounds ?? match.rounds);
}

/** Homework that was ended early, and can go on. */
export function isStopped(mode: InMatch): boolean {
  return mode.attempt !== undefined && mode.match.rounds < plannedRounds(mode);
}

export function isUnsent({ match, attempt, isSent }: InMatch): boolean {
  return attempt !== undefined && !isSent && standings(match).isOver;
}

/** Marks a word that this match speaks as its clue. */
export function asHeard<Word extends Entry>(mode: MatchPlan, entry: Word): Word & { isSpoken?: true } {
  return (mode.spokenWords?.includes(entry.word) ?? mode.isSpoken) ? { ...entry, isSpoken: true } : entry;
}
