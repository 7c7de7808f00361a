// The table of rule sets.
import { classic } from './classic.ts';
import { nine } from './nine.ts';
import { phrase } from './phrase.ts';
import { spell } from './spell.ts';

export const RULE_SETS = { classic, nine, phrase, spell } as const;

export type Rules = keyof typeof RULE_SETS;

export const ALL_RULES = Object.keys(RULE_SETS) as readonly Rules[];

/** What a player, a list or a link can choose. `spell` is not: it is a task for the words of a list. */
export const RULES: readonly Exclude<Rules, 'spell'>[] = ALL_RULES.filter((name) => name !== 'spell');
