// The shapes of the game's data, for checking what comes back from a save or a link.
import * as v from 'valibot';
import type { Message } from '../messages/message.ts';
import { LANGUAGES } from './languages.ts';
import { MAX_LIVES, MIN_LIVES } from './options.ts';
import { roundOf } from './replay.ts';
import { ALL_RULES, RULES } from './rules/index.ts';
import { refusalOf } from './stages.ts';

export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

export const OPTIONS = v.object({
  rules: v.picklist(RULES),
  language: v.picklist(Object.keys(LANGUAGES)),
  lives: v.pipe(COUNT, v.minValue(MIN_LIVES), v.maxValue(MAX_LIVES)),
});

export const ENTRY = v.object({
  word: v.string(),
  clue: v.optional(v.string()),
  literal: v.optional(v.literal(true)),
});

/** An id that the catalogue lacks is harmless: it shows as no text. */
const MESSAGE = v.custom<Message>((value) => v.is(v.object({ id: v.string() }), value));

export const GAME = v.pipe(
  v.object({
    options: v.object({ ...OPTIONS.entries, rules: v.picklist(ALL_RULES) }),
    secret: v.nullable(v.string()),
    written: v.optional(v.string()),
    accepted: v.optional(v.array(v.string())),
    clue: v.nullable(v.object({ text: v.string(), shown: v.boolean() })),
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
  v.check(({ secret, options }) => secret === null || refusalOf(secret, options) === null),
  // A round that was lost by a guess that now hits goes on, without its ending.
  v.transform((game) =>
    game.message?.id.startsWith('ending') && !roundOf(game)?.outcome ? { ...game, message: null } : game,
  ),
);

export const MATCH = v.object({
  players: v.pipe(v.array(v.string()), v.minLength(1)),
  entries: v.nullable(v.array(ENTRY)),
  cluesShown: v.boolean(),
  rounds: COUNT,
  results: v.array(
    v.object({
      ...ENTRY.entries,
      won: v.boolean(),
      effort: v.optional(v.object({ hints: COUNT, misses: COUNT, wasClose: v.boolean() })),
      spelling: v.optional(v.object({ isRight: v.boolean(), typed: v.optional(v.string()) })),
      points: v.optional(v.array(COUNT)),
      finisher: v.optional(COUNT),
    }),
  ),
  hintsCost: v.optional(v.literal(true)),
  byTurns: v.optional(v.literal(true)),
  guessers: v.optional(v.array(COUNT)),
});
