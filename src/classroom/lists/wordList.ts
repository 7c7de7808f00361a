import type { Options } from '../../game/options.ts';
import type { Rules } from '../../game/rules/index.ts';
import type { Entry } from '../../game/types.ts';
import type { Task } from '../../modes/teams/match.ts';

export const MAX_LIST_NAME_CHARACTERS = 60;

export const USUAL_TASK: Task = 'both';

export interface WordList {
  /** '' if it is not saved on this device. */
  readonly id: string;
  readonly name: string;
  readonly language: string;
  /** The language follows the words' letters until the teacher chooses one. */
  readonly isLanguageGuessed?: true;
  /** Without them, it is played as Classic. */
  readonly rules?: Rules;
  readonly task?: Task;
  /** Whether each word is spoken, as its clue. */
  readonly isSpoken?: true;
  readonly entries: readonly Entry[];
}

/** Equal for two lists that play the same words the same way, in any order. */
export function listSignature(list: WordList): string {
  const { id: _id, name: _name, isLanguageGuessed: _guess, entries, ...rest } = list;
  const { rules = 'classic', task = USUAL_TASK, isSpoken = false } = rest;
  const settings = Object.entries({ ...rest, rules, task, isSpoken }).map(String);
  const words = entries.map(({ word, clue, literal }) => JSON.stringify([word, clue, literal]));
  return JSON.stringify([settings.sort(), words.sort()]);
}

export function optionsFor({ language, rules = 'classic' }: WordList, usual: Options): Options {
  return { ...usual, language, rules };
}
