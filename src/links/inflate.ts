// Unpacking within a limit: a few kilobytes can unpack to gigabytes.
import { Inflate } from 'fflate';

/** Unpacks to about a megabyte at the very most. */
const CHUNK_BYTES = 1024;

interface Unpacker {
  push(chunk: Uint8Array, isLast: boolean): void;
}

/** Feeds an unpacker a little at a time, for as long as it may go on. */
export function pushInChunks(unpacker: Unpacker, bytes: Uint8Array, mayGoOn: () => boolean): void {
  for (let start = 0; start < bytes.length && mayGoOn(); start += CHUNK_BYTES) {
    unpacker.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
  }
}

/** Null if the result would pass the limit. Throws for bytes that are not deflated data. */
export function inflateWithin(bytes: Uint8Array, limit: number): Uint8Array | null {
  const chunks: Uint8Array[] = [];
  let unpacked = 0;
  const inflater = new Inflate((chunk) => {
    unpacked += chunk.length;
    chunks.push(chunk);
  });
  pushInChunks(inflater, bytes, () => unpacked <= limit);
  return unpacked <= limit ? concatenated(chunks) : null;
}

export function concatenated(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
