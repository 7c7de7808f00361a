// The library's main entry: the game, with its messages put into English.
// Every name here is a promise to the programs that import it.
import * as clues from './game/clues/clue.ts';
import * as stages from './game/game.ts';
import * as hints from './game/hints.ts';
import { parseOptions, type Options } from './game/options.ts';
import { ALL_RULES } from './game/rules/index.ts';
import * as spelling from './game/spelling.ts';
import type { Spelling } from './game/spelling.ts';
import type { Entry, Game as GameOf } from './game/types.ts';
import { view as viewOf, type View as ViewOf } from './game/view.ts';
import { inEnglish } from './messages/english.ts';
import { Problem, verbatim } from './messages/message.ts';
import * as matches from './modes/teams/match.ts';
import type { Match, Standings } from './modes/teams/match.ts';

export type { Clue, Entry, Move } from './game/types.ts';
export type { Key } from './game/keys.ts';
export { LANGUAGES } from './game/letters/languages.ts';
export type { Spelling } from './game/spelling.ts';
export type { Match, Standings } from './modes/teams/match.ts';
export type { Options } from './game/options.ts';
export { RULES, type Rules } from './game/rules/index.ts';
export type { PastGuess } from './game/rules/ruleSet.ts';

export type Game = GameOf<string>;
export type View = ViewOf<string>;

const taken = (game: Game): GameOf => ({ ...game, message: verbatim(game.message) });
const given = (game: GameOf): Game => ({ ...game, message: inEnglish(game.message) });

/** A change to a game, as a program calls it. A game that does not change comes back itself. */
function forPrograms<Rest extends unknown[]>(
  change: (game: GameOf, ...rest: Rest) => GameOf,
): (game: Game, ...rest: Rest) => Game {
  return (game, ...rest) => {
    const before = taken(game);
    const after = change(before, ...rest);
    return after === before ? game : given(after);
  };
}

function orRangeError<Made>(make: () => Made): Made {
  try {
    return make();
  } catch (error) {
    throw error instanceof Problem ? new RangeError(inEnglish(error.reason)) : error;
  }
}

/** A game in stage 0. Throws a RangeError for a bad option. */
export function newGame(options: Partial<Options> = {}): Game {
  return given(stages.newGame(orRangeError(() => parseOptions(options, ALL_RULES))));
}

/** A game in stage 1 for a ready-made secret, or in stage 0 with the reason that it was refused. */
export function startWith(entry: Entry, options: Partial<Options>, clueShown: boolean): Game {
  return given(clues.startWith(entry, newGame(options).options, clueShown));
}

/** What Enter does, in any stage. Never throws, and never changes the game that it is given. */
export const submit: (game: Game, text: string) => Game = forPrograms(stages.submit);
export const giveUp: (game: Game) => Game = forPrograms(stages.giveUp);
export const withClue: (game: Game, text: string, shown: boolean) => Game = forPrograms(clues.withClue);
export const showClue: (game: Game) => Game = forPrograms(clues.showClue);
export const uncoverLetter: (game: Game) => Game = forPrograms(hints.uncoverLetter);
export const takeAdvice: (game: Game, advice: string) => Game = forPrograms((game, advice: string) =>
  hints.takeAdvice(game, verbatim(advice)),
);

/** All that the guesser may see. */
export function view(game: Game): View {
  const seen = viewOf(taken(game));
  return {
    ...seen,
    prompt: inEnglish(seen.prompt),
    advice: inEnglish(seen.advice),
    message: game.message,
    status: inEnglish(seen.status),
  };
}

/** How the first try of a `spell` round went; null until there is one, and under other rules. */
export function spellingOf(game: Game): Spelling | null {
  return spelling.firstSpelling(taken(game));
}

/** A match in which each player sets `turnsEach` secrets for the next one. Throws a RangeError for bad input. */
export function matchOfTurns(names: readonly string[], turnsEach: number): Match {
  return orRangeError(() => matches.matchOfTurns(names, turnsEach));
}

/** A match over a list, in the order given. Throws a RangeError for bad input. */
export function matchOfList(names: readonly string[], entries: readonly Entry[], cluesShown: boolean): Match {
  return orRangeError(() => matches.matchOfList(names, entries, cluesShown));
}

/** The match's next round: in stage 1 from a list, else in stage 0 for the setter. */
export function nextGame(match: Match, options: Options): Game {
  return given(matches.nextGame(match, newGame(options).options));
}

/** The scores and whose turn it is. By turns, pass the game in play to have them up to its last guess. */
export function standings(match: Match, game?: Game): Standings {
  return matches.standings(match, match.byTurns && game && taken(game));
}

/** Scores a finished round. A round that is not finished changes nothing. */
export function withResult(match: Match, game: Game): Match {
  return matches.withResult(match, taken(game));
}
