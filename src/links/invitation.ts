// A secret or a list in a URL fragment. docs/formats.md gives the format.
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { entryRefusalOf } from '../game/clue.ts';
import { migrate, type Format } from '../game/format.ts';
import type { Entry } from '../game/game.ts';
import { MAX_NAME_CHARACTERS, type Task } from '../game/match.ts';
import type { Options } from '../game/options.ts';
import { COUNT, OPTIONS } from '../game/schemas.ts';
import { inflateWithin } from './inflate.ts';
import { checksum, scramble, unscramble } from './scramble.ts';

/** Some chat apps and mail programs cut links that are longer. */
export const SAFE_LINK_LENGTH = 2000;
const MAX_FRAGMENT_LENGTH = 32_000;
const MAX_UNPACKED_BYTES = 128_000;

/** The sender's name and the receiver's, their points, and the sender's guesses for the last secret (0 if not found). */
export type Rally = readonly [from: string, to: string, fromPoints: number, toPoints: number, last: number];

export interface Shared {
  readonly options: Options;
  readonly cluesShown: boolean;
  /** A list's name; null for a single secret. */
  readonly name: string | null;
  readonly entries: readonly Entry[];
  readonly scene?: string;
  /** Whether each word is spoken, as its clue. */
  readonly isSpoken?: true;
  readonly rally?: Rally;
  /** The sender of a rally's first secret. */
  readonly from?: string;
  /** Tells one sending of a secret from another. */
  readonly sending?: string;
  /** What is done with each word of a list. Without one, it is guessed. */
  readonly task?: Task;
}

export type LinkProblem = 'damaged' | 'oversized' | 'newer';

const { rules, language, lives } = OPTIONS.entries;
const NAME = v.pipe(v.string(), v.maxLength(MAX_NAME_CHARACTERS));
const PACKED_ENTRY = v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(2));
const PACKED = v.tuple([
  rules,
  language,
  lives,
  v.boolean(),
  v.nullable(v.string()),
  v.pipe(v.array(PACKED_ENTRY), v.minLength(1)),
  // Named and optional, so that more fields can join them.
  v.optional(
    v.object({
      literal: v.optional(v.array(COUNT)),
      scene: v.optional(v.string()),
      isSpoken: v.optional(v.literal(true)),
      rally: v.optional(v.tuple([NAME, NAME, COUNT, COUNT, COUNT])),
      from: v.optional(NAME),
      sending: v.optional(v.string()),
      task: v.optional(v.picklist(['both', 'spell'])),
    }),
  ),
]);

const LINK: Format<v.InferOutput<typeof PACKED>> = {
  version: 3,
  schema: PACKED,
  // Version 2 added the named fields, and version 3 the task.
  migrations: { 1: (older) => older, 2: (older) => older },
};

/** Older copies of the game can play a link that has no spelling, so it keeps their version. */
const GUESSING_VERSION = 2;

/** The text after `#`: letters and digits only. Null if it would be too large to open. */
export function makeFragment({
  options,
  cluesShown,
  name,
  entries,
  scene,
  isSpoken,
  rally,
  from,
  sending,
  task = 'guess',
}: Shared): string | null {
  const words = entries.map(({ word, clue }) => (clue === undefined ? [word] : [word, clue]));
  const literal = entries.flatMap((entry, index) => (entry.literal ? [index] : []));
  const named = { literal: literal.length > 0 ? literal : undefined, scene, isSpoken, rally, from, sending };
  const [version, fields] = task === 'guess' ? [GUESSING_VERSION, named] : [LINK.version, { ...named, task }];
  const bytes = strToU8(
    JSON.stringify([options.rules, options.language, options.lives, cluesShown, name, words, fields]),
  );
  if (bytes.length > MAX_UNPACKED_BYTES) return null;
  const fragment = `v${version}x${scramble(deflateSync(bytes, { level: 9 }))}`;
  return fragment.length <= MAX_FRAGMENT_LENGTH ? fragment : null;
}

/** Never throws, and never gives a secret other than the one that was shared. */
export function parseFragment(fragment: string): Shared | LinkProblem {
  if (fragment.length > MAX_FRAGMENT_LENGTH) return 'oversized';
  const [, version, payload = ''] = /^v(\d{1,6})x(.*)$/.exec(fragment) ?? [];
  if (Number(version) > LINK.version) return 'newer';
  const deflated = unscramble(payload);
  if (!deflated) return 'damaged';
  try {
    const bytes = inflateWithin(deflated, MAX_UNPACKED_BYTES);
    return bytes ? unpack(migrate(LINK, Number(version), JSON.parse(strFromU8(bytes)))) : 'oversized';
  } catch {
    return 'damaged';
  }
}

function unpack([rules, language, lives, cluesShown, name, words, named]: v.InferOutput<typeof PACKED>):
  Shared | 'damaged' {
  const options = { rules, language, lives };
  const { literal: places, ...extras } = named ?? {};
  const literal = new Set(places);
  const entries = words.map(([word = '', clue], index): Entry => ({
    word,
    ...(clue !== undefined && { clue }),
    ...(literal.has(index) && { literal: true }),
  }));
  // A single secret was typed, so it plays as it is.
  const isPlayable = entries.every(
    (entry) => entryRefusalOf(name === null ? { ...entry, literal: true } : entry, options) === null,
  );
  return isPlayable && (name !== null || entries.length === 1)
    ? { options, cluesShown, name, entries, ...extras }
    : 'damaged';
}

/** A short name for a link, the same however it was pasted. */
export function nameOf(shared: Shared): string {
  return checksum(strToU8(JSON.stringify(shared))).toString(36);
}

/** Whether a link to this host opens only on the computer that made it. */
export function isLocalHost(hostname: string): boolean {
  return /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|)$/.test(hostname);
}
