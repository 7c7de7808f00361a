// Unpacks deflated data, without letting a small input fill the memory.
import { Inflate } from 'fflate';

/** Unpacks to about a megabyte at the very most. */
const CHUNK_BYTES = 1024;

/** Null if the result would pass the limit. Throws for bytes that are not deflated data. */
export function inflateWithin(bytes: Uint8Array, limit: number): Uint8Array | null {
  const whole = new Uint8Array(limit);
  let unpacked = 0;
  const inflater = new Inflate((chunk) => {
    if (unpacked + chunk.length <= limit) whole.set(chunk, unpacked);
    unpacked += chunk.length;
  });
  for (let start = 0; start < bytes.length && unpacked <= limit; start += CHUNK_BYTES) {
    inflater.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
  }
  return unpacked <= limit ? whole.slice(0, unpacked) : null;
}
