// The end of a result link: how each word was spelt. docs/formats.md gives the format.
import type { Spelling } from '../game/match.ts';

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
export function packSpellings(words: readonly (Spelt | null)[], room: number): number[] {
  if (!words.some((word) => word?.spelling || word?.isSpellOnly)) return [];
  const encoder = new TextEncoder();
  const lengths = words.map((word) => encoder.encode(word?.spelling?.typed).length);
  const kept = new Uint8Array(shareOf(lengths, room));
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
function shareOf(lengths: readonly number[], room: number): number {
  let most = MAX_TYPED_BYTES;
  while (most > 0 && lengths.reduce((sum, length) => sum + Math.min(length, most), 0) > room) most--;
  return most;
}

/** Throws unless the bytes are none, or exactly those of so many words. */
export function unpackSpellings(bytes: Uint8Array, count: number): Spelt[] {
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
