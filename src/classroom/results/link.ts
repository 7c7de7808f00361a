// A pupil's result in a URL fragment. It holds none of the words. docs/formats.md gives the format.
import { isLongerThan, MAX_NAME_CHARACTERS, tidy } from '../../game/letters/text.ts';
import type { Spelling } from '../../game/spelling.ts';
import type { Entry } from '../../game/types.ts';
import type { Effort, Match, Result, Task } from '../../modes/teams/match.ts';
import { checksum, scramble, unscramble } from '../../platform/scramble.ts';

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

const VERSION = 2;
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

const toBytes = (text: string): Uint8Array => new TextEncoder().encode(text);

export function isNameTooLong(name: string): boolean {
  return isLongerThan(name, MAX_NAME_CHARACTERS) || toBytes(name).length > MAX_NAME_BYTES;
}

/** The same on every device, however the list was shuffled. */
export function inFixedOrder<Item extends Entry>(entries: readonly Item[]): Item[] {
  const compare = (a = '', b = ''): number => Number(a > b) - Number(a < b);
  return [...entries].sort((a, b) => compare(a.word, b.word) || compare(a.clue, b.clue));
}

/** FNV-1a, 64 bits. */
export function longHash(text: string): bigint {
  const mix = (hash: bigint, byte: number): bigint =>
    BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return toBytes(text).reduce(mix, 0xcbf29ce484222325n);
}

/** Tells lists apart by their words alone. */
export function fingerprintWords(entries: readonly Entry[]): bigint {
  return longHash(JSON.stringify(inFixedOrder(entries).map(({ word }) => word)));
}

/** Tells lists of the same words apart, and an edited list from an unknown one. */
export function hashName(listName: string): number {
  return checksum(toBytes(listName)) >>> 16;
}

export function toHomework(
  match: Match,
  listName: string,
  pupil: string,
  attempt: number,
  player?: Player,
  task: Task = 'guess',
): Homework {
  const played = (match.entries ?? []).map((entry, round) => ({ ...entry, result: match.results[round] }));
  const outcomes = inFixedOrder(played).map(({ result }) => (result ? toOutcome(result, task) : null));
  const list = { fingerprint: fingerprintWords(played), mark: hashName(listName) };
  return { pupil, ...list, attempt, ...(player && { player }), outcomes };
}

function toOutcome({ won, effort, spelling }: Result, task: Task): Outcome {
  return {
    won,
    effort: effort ?? { hints: 0, misses: 0, wasClose: false },
    ...(spelling && { spelling }),
    ...(task === 'spell' && { isSpellOnly: true }),
  };
}

/** The text after `#`: letters and digits only. With no player it is version 1, so an old result keeps its text. */
export function makeHomework({ pupil, fingerprint, mark, attempt, player, outcomes }: Homework): string {
  const name = toBytes(pupil);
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
  return `r${player ? VERSION : 1}x${scramble(bytes)}`;
}

/** Never throws, and never gives a result other than the one that was sent. */
export function parseHomework(fragment: string): Homework | HomeworkProblem {
  const [, digits, payload = ''] = /^r(\d{1,6})x(.*)$/.exec(fragment) ?? [];
  const version = Number(digits);
  if (version > VERSION) return 'newer';
  const bytes = version > 0 ? unscramble(payload) : null;
  try {
    return bytes ? unpack(bytes, version) : 'damaged';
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
  const pupil = tidy(new TextDecoder('utf-8', { fatal: true }).decode(bytes.subarray(AT.name, afterName)));
  if (pupil === '' || isNameTooLong(pupil) || words <= 0) throw new RangeError('No name, or no words');
  return {
    pupil,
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

export interface Spelt {
  /** `isCut` if the link had room for only the start of what was typed. */
  readonly spelling?: (Spelling & { readonly isCut?: true }) | undefined;
  /** The word was never guessed at, so winning means that it was spelt in the end. */
  readonly isSpellOnly?: true | undefined;
}

const MAX_TYPED_BYTES = 60;
/** A word's byte is one of these codes and two flags. A misspelling's length is added to `wrong`. */
const CODE = { none: 0, right: 1, wrong: 2 };
const SPELL_ONLY = 64;
const CUT = 128;

/** A byte for each word, followed by its misspelling. Those share `room` bytes. Empty if nothing was spelt. */
function packSpellings(words: readonly (Spelt | null)[], room: number): number[] {
  if (!words.some((word) => word?.spelling || word?.isSpellOnly)) return [];
  const encoder = new TextEncoder();
  const lengths = words.map((word) => encoder.encode(word?.spelling?.typed).length);
  const kept = new Uint8Array(fairShare(lengths, room));
  return words.flatMap((word) => {
    const task = word?.isSpellOnly ? SPELL_ONLY : 0;
    if (!word?.spelling) return task + CODE.none;
    const { isRight, typed = '', isCut } = word.spelling;
    if (isRight) return task + CODE.right;
    // It stops before a character that does not fit whole.
    const { read, written } = encoder.encodeInto(typed, kept);
    const cut = isCut || read < typed.length ? CUT : 0;
    return [cut + task + CODE.wrong + written, ...kept.subarray(0, written)];
  });
}

/** The most bytes that any one may have, so that the longest are cut first. */
function fairShare(lengths: readonly number[], room: number): number {
  let most = MAX_TYPED_BYTES;
  while (most > 0 && lengths.reduce((sum, length) => sum + Math.min(length, most), 0) > room) most--;
  return most;
}

/** Throws unless the bytes are none, or exactly those of so many words. */
function unpackSpellings(bytes: Uint8Array, count: number): Spelt[] {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  const words: Spelt[] = [];
  let at = 0;
  while (at < bytes.length) {
    const byte = bytes[at++] ?? 0;
    const code = byte % SPELL_ONLY;
    const length = Math.max(0, code - CODE.wrong);
    const typed = length > 0 && decoder.decode(bytes.subarray(at, at + length));
    const spelling = {
      isRight: code === CODE.right,
      ...(typed && { typed }),
      ...(byte >= CUT && { isCut: true as const }),
    };
    words.push({
      ...(code !== CODE.none && { spelling }),
      ...(byte % CUT >= SPELL_ONLY && { isSpellOnly: true }),
    });
    at += length;
  }
  if (at > 0 && (at !== bytes.length || words.length !== count)) {
    throw new RangeError('Not one for each word');
  }
  return words;
}
