// Unpacking within a limit: a few kilobytes can unpack to gigabytes.
import { Inflate } from 'fflate';

/** Unpacks to about a megabyte at the very most. */
const CHUNK_BYTES = 1024;

/** Null if the result would pass the limit. Throws for bytes that are not deflated data. */
export function inflateWithin(bytes: Uint8Array, limit: number): Uint8Array | null {
  const chunks: Uint8Array[] = [];
  let unpacked = 0;
  const inflater = new Inflate((chunk) => {
    unpacked += chunk.length;
    chunks.push(chunk);
  });
  for (let start = 0; start < bytes.length && unpacked <= limit; start += CHUNK_BYTES) {
    inflater.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
  }
  return unpacked <= limit ? concatenated(chunks) : null;
}

function concatenated(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
