// The shapes of the game's data, for checking what comes back from a save or a link.
import * as v from 'valibot';
import type { Message } from '../messages/message.ts';
import { checkSecret } from './game.ts';
import { LANGUAGES } from './letters/languages.ts';
import { MAX_LIVES, MIN_LIVES } from './options.ts';
import { replay } from './replay.ts';
import { ALL_RULES, RULES, type Rules } from './rules/index.ts';
import type { Game } from './types.ts';

export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

export const OPTIONS = v.object({
  rules: v.picklist<readonly Rules[]>(RULES),
  language: v.picklist(Object.keys(LANGUAGES)),
  lives: v.pipe(COUNT, v.minValue(MIN_LIVES), v.maxValue(MAX_LIVES)),
});

export const ENTRY = v.object({
  word: v.string(),
  clue: v.optional(v.string()),
  literal: v.optional(v.literal(true)),
  synonyms: v.optional(v.array(v.string())),
});

/** An id that the catalogue lacks is harmless: it shows as no text. */
const MESSAGE = v.custom<Message>((value) => v.is(v.object({ id: v.string() }), value));

export const GAME: v.GenericSchema<unknown, Game> = v.pipe(
  v.object({
    options: v.object({ ...OPTIONS.entries, rules: v.picklist(ALL_RULES) }),
    secret: v.nullable(v.string()),
    written: v.optional(v.string()),
    accepted: v.optional(v.array(v.string())),
    synonyms: ENTRY.entries.synonyms,
    clue: v.nullable(
      v.object({ text: v.string(), shown: v.boolean(), isWhole: v.optional(v.literal(true)) }),
    ),
    moves: v.array(
      v.union([
        v.object({ kind: v.literal('guess'), text: v.string() }),
        v.object({ kind: v.literal('advice') }),
        v.object({ kind: v.literal('uncover'), position: COUNT }),
        v.object({ kind: v.literal('giveUp') }),
      ]),
    ),
    message: v.nullable(MESSAGE),
    round: v.optional(COUNT),
  }),
  v.check(({ secret, options }) => secret === null || checkSecret(secret, options) === null),
  // A round that was lost by a guess that now hits goes on, without its ending.
  v.transform((game) =>
    game.message?.id.startsWith('ending') && !replay(game)?.outcome ? { ...game, message: null } : game,
  ),
);
