import * as v from 'valibot';
import type { Options } from '../../game/options.ts';
import { ENTRY, OPTIONS } from '../../game/schemas.ts';
import { TASKS, type Task } from '../../modes/teams/match.ts';

export const MAX_LIST_NAME_CHARACTERS = 60;

export const USUAL_TASK: Task = 'both';

/** Removes the direction marks that a formatted message puts around its parts. */
export const unmarked = (name: string): string => name.replace(/[\u2066-\u2069]/g, '');

export const LIST = v.object({
  /** '' if it is not saved on this device. */
  id: v.string(),
  name: v.pipe(v.string(), v.transform(unmarked)),
  language: OPTIONS.entries.language,
  /** The language follows the words' letters until the teacher chooses one. */
  isLanguageGuessed: v.optional(v.literal(true)),
  /** Without them, it is played as Classic. */
  rules: v.optional(OPTIONS.entries.rules),
  task: v.optional(v.picklist(TASKS)),
  /** Whether each word is spoken, as its clue. */
  isSpoken: v.optional(v.literal(true)),
  entries: v.pipe(v.array(ENTRY), v.readonly()),
});

export type WordList = Readonly<v.InferOutput<typeof LIST>>;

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
