// From bytes to text. chardet is sure of Unicode; any other encoding is a guess, so its rivals are offered too.
import { analyse } from 'chardet';
import { message, Problem } from '../../messages/message.ts';

export interface Encoding {
  readonly encoding: string;
  /** A few words as they look when read this way. */
  readonly sample: string;
}

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  /** Likeliest first, and none for Unicode. */
  readonly encodings: readonly Encoding[];
}

/** What Windows, Macs and older systems write for the game's languages. */
const LEGACY = [
  ...[1252, 1250, 1251, 1253, 1254, 1255, 1256].map((page) => `windows-${page}`),
  ...[2, 5, 6, 7, 8, 15].map((part) => `iso-8859-${part}`),
  ...'macintosh x-mac-cyrillic koi8-u ibm866'.split(' '),
];
const EAST_ASIAN = ['shift_jis', 'euc-jp', 'euc-kr', 'gb18030', 'big5'];
const SAMPLE_BYTES = 20_000;

export function decode(bytes: Uint8Array, chosen?: string | null): Decoded {
  const sample = tellingWords(bytes);
  const matches = analyse(sample);
  const unicode = matches.find(({ name }) => /^UTF-(8|16)/.test(name))?.name.toLowerCase();
  const likely = matches
    .map(({ name, confidence }) => ({ label: labelOf(name), confidence }))
    .filter(
      ({ label, confidence }) => LEGACY.includes(label) || (EAST_ASIAN.includes(label) && confidence > 10),
    )
    .map(({ label }) => label);
  const encodings = unicode ? [] : readingsOf(sample, [...likely, ...LEGACY, ...EAST_ASIAN, 'utf-8']);
  const encoding = chosen ?? unicode ?? encodings[0]?.encoding ?? 'windows-1252';
  return { text: decodeAs(encoding, bytes), encoding, encodings };
}

/** The first words that aren't ASCII. The rest are the same in every encoding, and would drown them out. */
function tellingWords(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 200);
  const end = bytes.indexOf(10, start + SAMPLE_BYTES);
  const part = bytes.subarray(start, Math.min(end < 0 ? Infinity : end, start + SAMPLE_BYTES * 2));
  const words = String.fromCharCode(...part)
    .split(/[\t-\r ,;"]/)
    .filter((word) => /\P{ASCII}/u.test(word));
  // Without a space after it, chardet takes a last accented letter for UTF-8 cut short.
  return Uint8Array.from(`${words.join(' ')} `, (byte) => byte.charCodeAt(0));
}

/** `TextDecoder`'s own name for one of chardet's. */
function labelOf(name: string): string {
  const wider: Record<string, string> = {
    'ISO-8859-1': 'windows-1252',
    'ISO-8859-9': 'windows-1254',
    'KOI8-R': 'koi8-u',
  };
  return wider[name] ?? name.toLowerCase();
}

function readingsOf(bytes: Uint8Array, labels: readonly string[]): Encoding[] {
  const readings: { encoding: string; words: string[] }[] = [];
  for (const encoding of new Set(labels)) {
    const text = decodeAs(encoding, bytes);
    const words = [...new Set(text.split(/[\t-\r ,;"|]+/))].filter((word) => /\P{ASCII}/u.test(word));
    const isNew = readings.every((other) => other.words.join() !== words.join());
    // UTF-8 with some broken bytes is still worth offering.
    const isPlausible = encoding === 'utf-8' ? words.some(isSound) : words.every(isSound);
    if (isNew && isPlausible) readings.push({ encoding, words });
  }
  return readings.map(({ encoding, words }) => {
    // Two readings may differ in a single word, which then has to be shown.
    const telling = readings.flatMap((other) => words.find((word, at) => word !== other.words[at]) ?? []);
    const shown = [...new Set([...telling, ...words])].slice(0, Math.max(3, new Set(telling).size));
    return { encoding, sample: shown.map((word) => word.slice(0, 30)).join(', ') };
  });
}

function isSound(word: string): boolean {
  return !/[\x80-\x9f\ufffd\p{Co}]/u.test(word);
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  try {
    const decoder = new TextDecoder(encoding);
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses its curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw new Problem(message('list.unknownEncoding', { encoding }));
  }
}
