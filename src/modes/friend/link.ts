// A secret or a list in a URL fragment. docs/formats.md gives the format.
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { checkEntry } from '../../game/clues/clue.ts';
import { MAX_NAME_CHARACTERS } from '../../game/letters/text.ts';
import type { Options } from '../../game/options.ts';
import { COUNT, OPTIONS } from '../../game/schemas.ts';
import type { Entry } from '../../game/types.ts';
import { message, type Message } from '../../messages/message.ts';
import { isLocalHost } from '../../platform/address.ts';
import { migrate, type Format } from '../../platform/format.ts';
import { inflateWithin } from '../../platform/inflate.ts';
import { checksum, scramble, unscramble } from '../../platform/scramble.ts';

/** Some chat apps and mail programs cut links that are longer. */
const SAFE_LINK_LENGTH = 2000;
const MAX_FRAGMENT_LENGTH = 32_000;
const MAX_UNPACKED_BYTES = 128_000;

export const MOST_CALLS = 40;

const SHORT_TEXT = v.pipe(v.string(), v.maxLength(40));

/** The last secret, the sender's guesses at it with whether each hit and, unless it was a phrase, the misses and hints. */
export const TRIED = v.object({
  word: SHORT_TEXT,
  calls: v.pipe(v.array(v.tuple([SHORT_TEXT, v.boolean()])), v.maxLength(MOST_CALLS)),
  slips: v.optional(v.tuple([COUNT, COUNT])),
});

export type Tried = v.InferOutput<typeof TRIED>;

const NAME = v.pipe(v.string(), v.maxLength(MAX_NAME_CHARACTERS));

/** Named and optional, so that more fields can join them. A link's id depends on their order, so new ones go last. */
const NAMED = v.object({
  literal: v.optional(v.array(COUNT)),
  scene: v.optional(v.string()),
  /** Whether each word is spoken, as its clue. */
  isSpoken: v.optional(v.literal(true)),
  /** The sender's name and the receiver's, their points, and the sender's guesses for the last secret (0 if not found). */
  rally: v.optional(v.tuple([NAME, NAME, COUNT, COUNT, COUNT])),
  /** The sender of a rally's first secret. */
  from: v.optional(NAME),
  /** Tells one sending of a secret from another. */
  sending: v.optional(v.string()),
  task: v.optional(v.picklist(['both', 'spell'])),
  tried: v.optional(TRIED),
});

export interface Shared extends Readonly<Omit<v.InferOutput<typeof NAMED>, 'literal' | 'task'>> {
  readonly options: Options;
  readonly cluesShown: boolean;
  /** A list's name; null for a single secret. */
  readonly name: string | null;
  readonly entries: readonly Entry[];
  /** What is done with each word of a list. Without one, it is guessed. */
  readonly task?: 'guess' | 'both' | 'spell';
}

export type LinkProblem = 'damaged' | 'oversized' | 'newer';

const { rules, language, lives } = OPTIONS.entries;
const PACKED_ENTRY = v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(2));
const PACKED = v.tuple([
  rules,
  language,
  lives,
  v.boolean(),
  v.nullable(v.string()),
  v.pipe(v.array(PACKED_ENTRY), v.minLength(1)),
  v.optional(NAMED),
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
export function makeFragment({ options, cluesShown, name, entries, ...extras }: Shared): string | null {
  const { scene, isSpoken, rally, tried, from, sending, task = 'guess' } = extras;
  const words = entries.map(({ word, clue }) => (clue === undefined ? [word] : [word, clue]));
  const places = entries.flatMap((entry, index) => (entry.literal ? [index] : []));
  const literal = places.length > 0 ? places : undefined;
  const named = { literal, scene, isSpoken, rally, tried, from, sending };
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
    (entry) => checkEntry(name === null ? { ...entry, literal: true } : entry, options) === null,
  );
  return isPlayable && (name !== null || entries.length === 1)
    ? { options, cluesShown, name, entries, ...extras }
    : 'damaged';
}

/** A short name for a link, the same however it was pasted. */
export function linkId(shared: Shared): string {
  return checksum(strToU8(JSON.stringify(shared))).toString(36);
}

export interface Link {
  /** Null if it would be too large to open, or there is no site to lead to. */
  readonly url: string | null;
  readonly isScannable: boolean;
  readonly warnings: readonly Message[];
}

export function makeLink(shared: Shared, site: string | null): Link {
  if (site === null) return { url: null, isScannable: false, warnings: [message('link.noSite')] };
  const fragment = makeFragment(shared);
  if (fragment === null) return { url: null, isScannable: false, warnings: [message('link.none')] };
  return linkWith(fragment, site);
}

/** Without a site, a result can still be pasted where the teacher collects them. */
export function linkWith(fragment: string, site: string | null): Link & { readonly url: string } {
  const url = `${site ?? 'hushword.html'}#${fragment}`;
  const isShort = url.length <= SAFE_LINK_LENGTH;
  const warnings = isShort ? [] : [message('link.long')];
  if (site === null) warnings.push(message('link.noSiteForResult'));
  else if (isLocalHost(new URL(site).hostname)) warnings.push(message('link.onlyHere'));
  return { url, isScannable: isShort && site !== null, warnings };
}
