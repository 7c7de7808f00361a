// The library's main entry. Every name here is a promise to the programs that import it.
export { showClue, startWith, withClue } from './clue.ts';
export type { Clue, Entry, Game, Move } from './game.ts';
export { takeAdvice, uncoverLetter } from './hints.ts';
export type { Key } from './keys.ts';
export { LANGUAGES } from './languages.ts';
export {
  matchOfList,
  matchOfTurns,
  nextGame,
  standings,
  withResult,
  type Match,
  type Standings,
} from './match.ts';
export type { Options } from './options.ts';
export { RULES, type Rules } from './rules/index.ts';
export { giveUp, newGame, submit } from './stages.ts';
export { view, type PastGuess, type View } from './view.ts';
