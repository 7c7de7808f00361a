import type { Entry } from '../game/game.ts';
import type { Options } from '../game/options.ts';
import type { Rules } from '../game/rules/index.ts';

export const MAX_LIST_NAME_CHARACTERS = 60;

export interface WordList {
  readonly id: string;
  readonly name: string;
  readonly language: string;
  /** The rules that it was made for. */
  readonly rules?: Rules;
  /** Whether each word is spoken, as its clue. */
  readonly isSpoken?: true;
  readonly entries: readonly Entry[];
}

/** Equal for two lists that play the same words the same way. In any order, because a match may shuffle them. */
export function contentsOf({ id: _id, name: _name, rules = 'classic', entries, ...rest }: WordList): string {
  const words = entries.map(({ word, clue, literal }) => JSON.stringify([word, clue, literal]));
  return JSON.stringify([rules, Object.entries(rest).map(String).sort(), words.sort()]);
}

export function optionsFor({ language, rules }: WordList, usual: Options): Options {
  return { ...usual, language, rules: rules ?? usual.rules };
}
