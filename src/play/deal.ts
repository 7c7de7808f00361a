// How a match's words were dealt. It is saved with the match, so that a rematch can deal alike.
import * as v from 'valibot';
import { COUNT, ENTRY } from '../game/schemas.ts';
import { LEVELS } from '../words/levels.ts';

export const DEAL = v.object({
  /** Words or turns for each team, however early the match was ended. */
  each: COUNT,
  isShuffled: v.optional(v.boolean()),
  scene: v.optional(v.string()),
  builtIn: v.optional(v.object({ level: v.picklist(LEVELS), category: v.string() })),
  /** A list that is not saved, in playing order: a closed match drops its own words. */
  unsaved: v.optional(v.array(ENTRY)),
});

export type Deal = v.InferOutput<typeof DEAL>;
