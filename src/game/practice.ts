// The words of a match that are worth another go.
import { formsOf } from './forms.ts';
import type { Entry } from './game.ts';
import { entryOf, guesserIn, type Match, type Result } from './match.ts';

/** Missed, misspelt, or won only with hints or on the last life. */
export function isHard({ won, effort, spelling }: Pick<Result, 'won' | 'effort' | 'spelling'>): boolean {
  return (
    !won || spelling?.isRight === false || (effort !== undefined && (effort.hints > 0 || effort.wasClose))
  );
}

/** A secret that a player typed has no notes or choices, so as a list's entry it must stay whole. */
export function asPlayed({ entries }: Match, result: Result): Result {
  return entries === null && formsOf(result).word !== result.word ? { ...result, literal: true } : result;
}

export function hardWordsOf(match: Match): Entry[] {
  return match.results.filter(isHard).map((result) => entryOf(asPlayed(match, result)));
}

/** Each hard word goes back to whoever began it. A list stays by turns, but nobody is handed a secret that they set. */
export function practiceOf(match: Match): Match {
  const entries = hardWordsOf(match);
  const guessers = match.results.flatMap((result, round) =>
    isHard(result) ? [guesserIn(match, round)] : [],
  );
  const { byTurns: _, ...oneTeamToAWord } = match;
  return {
    ...(match.entries ? match : oneTeamToAWord),
    entries,
    guessers,
    rounds: entries.length,
    results: [],
  };
}
