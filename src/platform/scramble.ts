// Hides bytes from a glance and notices damage. It is not encryption: the key travels with the data.

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const CHECKSUM_BYTES = 4;

/** How many digits write a block of 0 to 5 bytes. */
const DIGITS_FOR_BYTES = [0, 2, 3, 5, 6, 7];
const BLOCK_BYTES = 5;
const BLOCK_DIGITS = 7;

/** The bytes as letters and digits only, because chat apps cut or restyle punctuation. */
export function scramble(bytes: Uint8Array): string {
  const key = checksum(bytes);
  const sealed = new Uint8Array(CHECKSUM_BYTES + bytes.length);
  new DataView(sealed.buffer).setUint32(0, key);
  sealed.set(masked(bytes, key), CHECKSUM_BYTES);
  return toDigits(sealed);
}

/** The bytes that `scramble` was given, or null if the text was cut or changed. */
export function unscramble(text: string): Uint8Array | null {
  const sealed = fromDigits(text);
  if (!sealed || sealed.length < CHECKSUM_BYTES) return null;
  const key = new DataView(sealed.buffer).getUint32(0);
  const bytes = masked(sealed.subarray(CHECKSUM_BYTES), key);
  return checksum(bytes) === key ? bytes : null;
}

/** FNV-1a, 32 bits. */
export function checksum(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/** Its own inverse: XOR with the top bytes of a linear congruential sequence. */
function masked(bytes: Uint8Array, key: number): Uint8Array {
  let state = key;
  return bytes.map((byte) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return byte ^ (state >>> 24);
  });
}

function toDigits(bytes: Uint8Array): string {
  const digits: number[] = [];
  for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
    const end = Math.min(start + BLOCK_BYTES, bytes.length);
    let value = 0;
    for (let index = end - 1; index >= start; index--) value = value * 256 + (bytes[index] ?? 0);
    for (let left = DIGITS_FOR_BYTES[end - start] ?? 0; left > 0; left--) {
      digits.push(DIGITS.charCodeAt(value % 62));
      value = Math.floor(value / 62);
    }
  }
  return new TextDecoder().decode(Uint8Array.from(digits));
}

function fromDigits(text: string): Uint8Array | null {
  if (/[^0-9A-Za-z]/.test(text)) return null;
  const bytes: number[] = [];
  for (let start = 0; start < text.length; start += BLOCK_DIGITS) {
    const block = text.slice(start, start + BLOCK_DIGITS).split('');
    const length = DIGITS_FOR_BYTES.indexOf(block.length);
    let value = block.reduceRight((sum, digit) => sum * 62 + DIGITS.indexOf(digit), 0);
    if (length < 0 || value >= 256 ** length) return null;
    for (let index = 0; index < length; index++) {
      bytes.push(value % 256);
      value = Math.floor(value / 256);
    }
  }
  return Uint8Array.from(bytes);
}

/** The same for equal data, in whatever order its keys are. */
export function hashData(data: unknown): number {
  const sorted = (_: string, value: unknown): unknown =>
    value instanceof Object && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return checksum(new TextEncoder().encode(JSON.stringify(data, sorted)));
}
