// A pupil's result in a URL fragment. It holds none of the words. docs/formats.md gives the format.
import * as v from 'valibot';
import { migrate, type Format } from '../game/format.ts';
import type { Entry } from '../game/game.ts';
import { MAX_NAME_CHARACTERS, type Effort, type Match, type Result, type Task } from '../game/match.ts';
import { COUNT } from '../game/schemas.ts';
import { isLongerThan, tidy } from '../game/text.ts';
import { checksum, scramble, unscramble } from './scramble.ts';
import { packSpellings, unpackSpellings, type Spelt } from './spellings.ts';

export interface Outcome extends Spelt {
  readonly won: boolean;
  readonly effort: Effort;
}

/** Tells two pupils of one name apart. */
export interface Player {
  /** 32 random bits, drawn when the list's link is first opened on a device. */
  readonly id: number;
  /** Counted from 1. */
  readonly tryNumber: number;
}

export interface Homework {
  readonly pupil: string;
  readonly fingerprint: bigint;
  readonly mark: number;
  /** Higher for a later try. */
  readonly attempt: number;
  /** Version 1 has none. */
  readonly player?: Player;
  /** For each word, in the order of `inFixedOrder`. Null if it was not played. */
  readonly outcomes: readonly (Outcome | null)[];
}

export type HomeworkProblem = 'damaged' | 'newer';

/** One character can be many bytes. */
const MAX_NAME_BYTES = 108;
/** For the name and the misspellings together. It keeps a link for 20 words under 500 characters. */
const MAX_TEXT_BYTES = 220;
/** Misses and hints have seven bits each. */
const MOST = 127;
/** Where each field starts, in bytes. */
const AT = { fingerprint: 0, mark: 8, attempt: 10, nameLength: 15, name: 16 };
/** Version 2 has these between the name and the outcomes. Any spellings follow those. */
const AFTER_NAME = { id: 0, tryNumber: 4, words: 6, outcomes: 8 };
/** Added to the name's length in version 2, because the checksum does not cover the version's digit. */
const HAS_PLAYER = 128;
const STATE = { unplayed: 0, lost: 1, won: 2, close: 3 };

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

export function isNameTooLong(name: string): boolean {
  return isLongerThan(name, MAX_NAME_CHARACTERS) || bytesOf(name).length > MAX_NAME_BYTES;
}

const EFFORT = v.object({ hints: COUNT, misses: COUNT, wasClose: v.boolean() });
const OUTCOME = v.object({
  won: v.boolean(),
  effort: EFFORT,
  spelling: v.optional(
    v.object({ isRight: v.boolean(), typed: v.optional(v.string()), isCut: v.optional(v.literal(true)) }),
  ),
  isSpellOnly: v.optional(v.literal(true)),
});
const HOMEWORK: Format<Homework> = {
  version: 2,
  schema: v.object({
    pupil: v.pipe(
      v.string(),
      v.transform(tidy),
      v.check((name) => name !== '' && !isNameTooLong(name)),
    ),
    fingerprint: v.bigint(),
    mark: COUNT,
    attempt: COUNT,
    player: v.optional(v.object({ id: COUNT, tryNumber: COUNT })),
    outcomes: v.pipe(v.array(v.nullable(OUTCOME)), v.minLength(1)),
  }),
  migrations: { 1: (older) => older },
};

/** The same on every device, however the list was shuffled. */
export function inFixedOrder<Item extends Entry>(entries: readonly Item[]): Item[] {
  return [...entries].sort((a, b) => Number(a.word > b.word) - Number(a.word < b.word));
}

/** FNV-1a, 64 bits. */
export function longHash(text: string): bigint {
  const mix = (hash: bigint, byte: number): bigint =>
    BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return bytesOf(text).reduce(mix, 0xcbf29ce484222325n);
}

/** Tells lists apart by their words alone. */
export function fingerprintOf(entries: readonly Entry[]): bigint {
  return longHash(JSON.stringify(inFixedOrder(entries).map(({ word }) => word)));
}

/** Tells lists of the same words apart, and an edited list from an unknown one. */
export function markOf(listName: string): number {
  return checksum(bytesOf(listName)) >>> 16;
}

export function homeworkOf(
  match: Match,
  listName: string,
  pupil: string,
  attempt: number,
  player?: Player,
  task: Task = 'guess',
): Homework {
  const played = (match.entries ?? []).map(({ word }, round) => ({ word, result: match.results[round] }));
  const outcomes = inFixedOrder(played).map(({ result }) => (result ? outcomeOf(result, task) : null));
  const list = { fingerprint: fingerprintOf(played), mark: markOf(listName) };
  return { pupil, ...list, attempt, ...(player && { player }), outcomes };
}

function outcomeOf({ won, effort, spelling }: Result, task: Task): Outcome {
  return {
    won,
    effort: effort ?? { hints: 0, misses: 0, wasClose: false },
    ...(spelling && { spelling }),
    ...(task === 'spell' && { isSpellOnly: true }),
  };
}

/** The text after `#`: letters and digits only. With no player it is version 1, so an old result keeps its text. */
export function makeHomework({ pupil, fingerprint, mark, attempt, player, outcomes }: Homework): string {
  const name = bytesOf(pupil);
  const afterName = AT.name + name.length;
  const start = afterName + (player ? AFTER_NAME.outcomes : 0);
  const end = start + outcomes.length * 2;
  const spellings = player ? packSpellings(outcomes, MAX_TEXT_BYTES - name.length) : [];
  const bytes = new Uint8Array(end + spellings.length);
  const fields = new DataView(bytes.buffer);
  fields.setBigUint64(AT.fingerprint, fingerprint);
  fields.setUint16(AT.mark, mark);
  fields.setUint8(AT.attempt, Math.floor(attempt / 2 ** 32));
  fields.setUint32(AT.attempt + 1, attempt);
  fields.setUint8(AT.nameLength, name.length + (player ? HAS_PLAYER : 0));
  bytes.set(name, AT.name);
  if (player) {
    fields.setUint32(afterName + AFTER_NAME.id, player.id);
    fields.setUint16(afterName + AFTER_NAME.tryNumber, player.tryNumber);
    fields.setUint16(afterName + AFTER_NAME.words, outcomes.length);
  }
  outcomes.forEach((outcome, index) => fields.setUint16(start + index * 2, packOutcome(outcome)));
  bytes.set(spellings, end);
  return `r${player ? HOMEWORK.version : 1}x${scramble(bytes)}`;
}

/** Never throws, and never gives a result other than the one that was sent. */
export function parseHomework(fragment: string): Homework | HomeworkProblem {
  const [, digits, payload = ''] = /^r(\d{1,6})x(.*)$/.exec(fragment) ?? [];
  const version = Number(digits);
  if (version > HOMEWORK.version) return 'newer';
  const bytes = unscramble(payload);
  try {
    return bytes ? migrate(HOMEWORK, version, unpack(bytes, version)) : 'damaged';
  } catch {
    return 'damaged';
  }
}

function unpack(bytes: Uint8Array, version: number): Homework {
  const fields = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const hasPlayer = fields.getUint8(AT.nameLength) >= HAS_PLAYER;
  const afterName = AT.name + (fields.getUint8(AT.nameLength) % HAS_PLAYER);
  const start = afterName + (hasPlayer ? AFTER_NAME.outcomes : 0);
  const words = hasPlayer ? fields.getUint16(afterName + AFTER_NAME.words) : (bytes.length - start) / 2;
  if (hasPlayer !== version > 1) throw new RangeError('The version was changed');
  const player = hasPlayer && {
    id: fields.getUint32(afterName + AFTER_NAME.id),
    tryNumber: fields.getUint16(afterName + AFTER_NAME.tryNumber),
  };
  const spellings = unpackSpellings(bytes.subarray(start + words * 2), words);
  return {
    pupil: new TextDecoder('utf-8', { fatal: true }).decode(bytes.subarray(AT.name, afterName)),
    fingerprint: fields.getBigUint64(AT.fingerprint),
    mark: fields.getUint16(AT.mark),
    attempt: fields.getUint8(AT.attempt) * 2 ** 32 + fields.getUint32(AT.attempt + 1),
    ...(player && { player }),
    outcomes: Array.from({ length: Math.ceil(words) }, (_, index) => {
      const outcome = unpackOutcome(fields.getUint16(start + index * 2));
      return outcome && { ...outcome, ...spellings[index] };
    }),
  };
}

function packOutcome(outcome: Outcome | null): number {
  if (!outcome) return STATE.unplayed;
  const { hints, misses, wasClose } = outcome.effort;
  const state = outcome.won ? (wasClose ? STATE.close : STATE.won) : STATE.lost;
  return (state << 14) | (Math.min(hints, MOST) << 7) | Math.min(misses, MOST);
}

function unpackOutcome(bits: number): Outcome | null {
  const state = bits >> 14;
  const effort = { hints: (bits >> 7) & MOST, misses: bits & MOST, wasClose: state === STATE.close };
  return state === STATE.unplayed ? null : { won: state !== STATE.lost, effort };
}
