// What a session holds while a match is played.
import * as v from 'valibot';
import type { Entry, Game } from '../../game/game.ts';
import { standings, TASKS } from '../../game/match.ts';
import type { Rules } from '../../game/rules/index.ts';
import { COUNT, GAME, MATCH, OPTIONS } from '../../game/schemas.ts';
import type { Player } from '../../links/homework.ts';
import type { MatchPlan } from '../actions.ts';
import { DEAL } from '../deal.ts';
import type { Session } from '../session.ts';

/** How far the spelling of a list has got. */
export interface SpellingPlace {
  /** Those for guessing, which a round of spelling does not hold. */
  readonly rules: Rules;
  /** How many of the misspelt words have had their second go. */
  readonly repeated: number;
  /** Whether the word in play is having it. */
  readonly isRepeat?: true;
  /** The round in which the word that is being spelt was guessed. */
  readonly guessed?: Game;
}

export interface InMatch extends MatchPlan {
  readonly kind: 'inMatch';
  /** For a list from a link: tells this try at it from earlier ones, by being higher. */
  readonly attempt?: number;
  /** Homework that an earlier release began has none. */
  readonly player?: Player;
  /** Whether the result, as it stands, has been copied or shared. */
  readonly isSent?: boolean;
  readonly spelling?: SpellingPlace;
  /** The match as it stood before its last result, for undoing. */
  readonly before?: {
    readonly game: Game;
    readonly played: number;
    readonly rounds: number;
    readonly spelling?: SpellingPlace;
  };
}

const SPELLING_PLACE = v.object({
  rules: OPTIONS.entries.rules,
  repeated: COUNT,
  isRepeat: v.optional(v.literal(true)),
  guessed: v.optional(GAME),
});

export const IN_MATCH = v.object({
  kind: v.literal('inMatch'),
  match: MATCH,
  name: v.nullable(v.string()),
  listId: v.optional(v.string()),
  task: v.optional(v.picklist(TASKS)),
  isSpoken: v.optional(v.boolean()),
  spokenWords: v.optional(v.array(v.string())),
  isClass: v.optional(v.boolean()),
  deal: v.optional(DEAL),
  attempt: v.optional(COUNT),
  player: v.optional(v.object({ id: COUNT, tryNumber: COUNT })),
  isSent: v.optional(v.boolean()),
  spelling: v.optional(SPELLING_PLACE),
  before: v.optional(
    v.object({ game: GAME, played: COUNT, rounds: COUNT, spelling: v.optional(SPELLING_PLACE) }),
  ),
});

export function matchOf({ mode }: Session): InMatch | null {
  return mode.kind === 'inMatch' ? (mode as InMatch) : null;
}

/** The match whose end is on show, or null. */
export function endedMatchOf(session: Session): InMatch | null {
  const mode = matchOf(session);
  return mode && hasEnded(mode) ? mode : null;
}

/** Second goes come after the last result. */
export function hasEnded({ match, spelling }: InMatch): boolean {
  return standings(match).isOver && !spelling?.isRepeat;
}

export function hasSpelling({ task = 'guess', match }: MatchPlan): boolean {
  return task !== 'guess' && match.entries !== null;
}

/** The rounds whose words were misspelt at the first try, in the order in which they come back. */
export function misspeltRounds({ match }: InMatch): number[] {
  return match.results.flatMap(({ spelling }, round) => (spelling?.isRight === false ? [round] : []));
}

/** The round, counted from 0, that the word in play belongs to. It is -1 when no second go is left. */
export function roundOfWord(mode: InMatch): number {
  const { match, spelling } = mode;
  return spelling?.isRepeat ? (misspeltRounds(mode)[spelling.repeated] ?? -1) : match.results.length;
}

/** How many second goes are not finished. */
export function repeatsLeft(mode: InMatch): number {
  return mode.spelling ? misspeltRounds(mode).length - mode.spelling.repeated : 0;
}

/** How many rounds it would have had if it had not been ended early. */
export function plannedRounds({ match, attempt, before }: InMatch): number {
  return (attempt !== undefined && match.entries?.length) || (before?.rounds ?? match.rounds);
}

/** Homework that was ended early, and can go on. */
export function isStopped(mode: InMatch): boolean {
  return (
    mode.attempt !== undefined &&
    hasEnded(mode) &&
    (mode.match.rounds < plannedRounds(mode) || repeatsLeft(mode) > 0)
  );
}

export function isUnsent(mode: InMatch): boolean {
  return mode.attempt !== undefined && !mode.isSent && hasEnded(mode);
}

/** Marks a word that this match speaks as its clue. */
export function asHeard<Word extends Entry>(mode: MatchPlan, entry: Word): Word & { isSpoken?: true } {
  return (mode.spokenWords?.includes(entry.word) ?? mode.isSpoken) ? { ...entry, isSpoken: true } : entry;
}
