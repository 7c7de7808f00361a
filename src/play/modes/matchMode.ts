// What a session holds while a match is played.
import * as v from 'valibot';
import type { Game } from '../../game/game.ts';
import { standings } from '../../game/match.ts';
import { COUNT, GAME, MATCH } from '../../game/schemas.ts';
import type { MatchPlan } from '../actions.ts';
import type { Session } from '../session.ts';

export interface InMatch extends MatchPlan {
  readonly kind: 'inMatch';
  /** For a list from a link: tells this try at it from earlier ones, by being higher. */
  readonly attempt?: number;
  /** The match as it stood before its last result, for undoing. */
  readonly before?: { readonly game: Game; readonly played: number; readonly rounds: number };
}

export const IN_MATCH = v.object({
  kind: v.literal('inMatch'),
  match: MATCH,
  name: v.nullable(v.string()),
  listId: v.optional(v.string()),
  isSpoken: v.optional(v.boolean()),
  spokenWords: v.optional(v.array(v.string())),
  attempt: v.optional(COUNT),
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
