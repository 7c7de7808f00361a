// The ways to play. A new one is a file beside this, and its line in this table.
import * as v from 'valibot';
import type { Mode } from '../session.ts';
import type { Handlers } from '../state.ts';
import { computerGuesses } from './computerGuesses.ts';
import { computerSets } from './computerSets.ts';
import { daily } from './daily.ts';
import { inMatch } from './inMatch.ts';
import type { ModeRules } from './mode.ts';
import { inRally } from './rally.ts';
import { twoPlayers } from './twoPlayers.ts';

// The cast is sound because `rulesOf` hands each only a mode of its own kind.
const MODES = [twoPlayers, inMatch, computerSets, computerGuesses, daily, inRally] as ModeRules<Mode>[];

export const MODE = v.variant(
  'kind',
  MODES.map(({ schema }) => schema),
);

export const startHandlers: Handlers = Object.assign({}, ...MODES.map(({ starts }) => starts));

export function rulesOf({ kind }: Mode): ModeRules<Mode> {
  const rules = MODES.find(({ schema }) => schema.entries.kind.literal === kind);
  if (!rules) throw new RangeError(`The table of modes lacks "${kind}"`);
  return rules;
}
