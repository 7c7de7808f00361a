import { classic } from './classic.ts';
import { nine } from './nine.ts';
import { phrase } from './phrase.ts';

export const RULE_SETS = { classic, nine, phrase } as const;

export type Rules = keyof typeof RULE_SETS;

export function isRules(name: unknown): name is Rules {
  return typeof name === 'string' && Object.hasOwn(RULE_SETS, name);
}

export const RULES: readonly Rules[] = Object.keys(RULE_SETS).filter(isRules);
