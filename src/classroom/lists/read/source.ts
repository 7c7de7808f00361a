// Turns pasted text or a file's bytes into text or a sheet's rows, detecting the encoding.
import { analyse } from 'chardet';
import { message, Problem, type Message, type PlainId } from '../../../messages/message.ts';
import type { Choices } from './choices.ts';
import { MAX_BYTES, TOO_LARGE } from './limits.ts';
import type { Sheet } from './row.ts';

/** Kinds of file that are not lists, by their first bytes. */
const NOT_LISTS: readonly (readonly [RegExp, PlainId])[] = [
  [/^%PDF-/, 'list.file.pdf'],
  [
    /^(.PNG\r?\n|ÿØÿ|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(heic|heix|mif1|avif)|II\*\0|MM\0\*|BM.{4}\0{4}|<svg\b)/s,
    'list.file.image',
  ],
  [/^ÐÏ.à/s, 'list.file.oldOffice'],
  [/^\{\\rtf/, 'list.file.rtf'],
  [/^\s*<(!doctype|html|\?xml)/i, 'list.file.webPage'],
  [/^\s*(\[\s*)?\{\s*"|^\s*\[\s*"/, 'list.file.json'],
];

export interface Source {
  readonly content: string | Sheet;
  readonly encoding?: string;
  /** Likeliest first, and none for Unicode. */
  readonly encodings?: readonly Encoding[];
  /** What a person should check about a document. A sheet carries its own. */
  readonly warnings?: readonly Message[];
}

/** Rejects with a `Problem` for what is no list. */
export async function openSource(input: string | Uint8Array, chosen: Partial<Choices>): Promise<Source> {
  if (typeof input !== 'string' && input[0] === 0x50 && input[1] === 0x4b && (input[2] ?? 9) < 8) {
    const { readWorkbook } = await import('./workbook.ts');
    const read = readWorkbook(input, chosen.sheet);
    return 'rows' in read ? { content: read } : { content: checkedText(read.text), warnings: read.warnings };
  }
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input.slice(0, MAX_BYTES + 1)) : input;
  if (bytes.length > MAX_BYTES) throw new Problem(TOO_LARGE);
  const start = typeof input === 'string' ? input.slice(0, 64) : String.fromCharCode(...bytes.slice(0, 64));
  const [, kind] = NOT_LISTS.find(([pattern]) => pattern.test(start)) ?? [];
  if (kind) throw new Problem(message(kind));
  return typeof input === 'string' ? { content: checkedText(input) } : decode(input, chosen.encoding);
}

function checkedText(text: string): string {
  const controls = text.slice(0, 4000).match(/(?![\t-\r])\p{Cc}/gu) ?? [];
  if (controls.length > 2 && controls.length > Math.min(text.length, 4000) / 50) {
    throw new Problem(message('list.file.notText'));
  }
  return text.replace(/^\ufeff+/, '').replace(/\r\n?|[\v\u2028\u2029]/g, '\n');
}

export interface Encoding {
  readonly encoding: string;
  /** A few words as they look when read this way. */
  readonly sample: string;
}

/** What Windows, Macs and older systems write for the game's languages. */
const LEGACY = [
  ...[1252, 1250, 1251, 1253, 1254, 1255, 1256].map((page) => `windows-${page}`),
  ...[2, 5, 6, 7, 8, 15].map((part) => `iso-8859-${part}`),
  ...'macintosh x-mac-cyrillic koi8-u ibm866'.split(' '),
];
const EAST_ASIAN = ['shift_jis', 'euc-jp', 'euc-kr', 'gb18030', 'big5'];
/** `TextDecoder`'s own names for some of chardet's. */
const WIDER = new Map(
  Object.entries({ 'ISO-8859-1': 'windows-1252', 'ISO-8859-9': 'windows-1254', 'KOI8-R': 'koi8-u' }),
);
const SAMPLE_BYTES = 20_000;

/** Unicode is detected for certain. Any other encoding is a guess, so the alternatives are returned too. */
function decode(bytes: Uint8Array, chosen?: string | null): Source {
  const sample = sampleNonAscii(bytes);
  const matches = analyse(sample);
  const unicode = matches.find(({ name }) => /^UTF-(8|16)/.test(name))?.name.toLowerCase();
  const likely = matches
    .map(({ name, confidence }) => ({ label: WIDER.get(name) ?? name.toLowerCase(), confidence }))
    .filter(
      ({ label, confidence }) => LEGACY.includes(label) || (EAST_ASIAN.includes(label) && confidence > 10),
    )
    .map(({ label }) => label);
  const encodings = unicode ? [] : tryEncodings(sample, [...likely, ...LEGACY, ...EAST_ASIAN, 'utf-8']);
  const encoding = chosen ?? unicode ?? encodings[0]?.encoding ?? 'windows-1252';
  return { content: checkedText(decodeAs(encoding, bytes)), encoding, encodings };
}

/** The first words that aren't ASCII. ASCII is the same in every encoding, and only weakens the detection. */
function sampleNonAscii(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 200);
  const end = bytes.indexOf(10, start + SAMPLE_BYTES);
  const part = bytes.subarray(start, Math.min(end < 0 ? Infinity : end, start + SAMPLE_BYTES * 2));
  const words = String.fromCharCode(...part)
    .split(/[\t-\r ,;"]/)
    .filter((word) => /\P{ASCII}/u.test(word));
  // Without a space after it, chardet takes a last accented letter for UTF-8 cut short.
  return Uint8Array.from(`${words.join(' ')} `, (byte) => byte.charCodeAt(0));
}

function tryEncodings(bytes: Uint8Array, labels: readonly string[]): Encoding[] {
  const readings: { encoding: string; words: string[] }[] = [];
  for (const encoding of new Set(labels)) {
    const text = decodeAs(encoding, bytes);
    const words = [...new Set(text.split(/[\t-\r ,;"|]+/))].filter((word) => /\P{ASCII}/u.test(word));
    const isNew = readings.every((other) => other.words.join() !== words.join());
    // UTF-8 with some broken bytes is still worth offering.
    const isPlausible = encoding === 'utf-8' ? words.some(isReadable) : words.every(isReadable);
    if (isNew && isPlausible) readings.push({ encoding, words });
  }
  return readings.map(({ encoding, words }) => {
    // Two readings may differ in a single word, which then has to be shown.
    const telling = readings.flatMap((other) => words.find((word, at) => word !== other.words[at]) ?? []);
    const shown = [...new Set([...telling, ...words])].slice(0, Math.max(3, new Set(telling).size));
    return { encoding, sample: shown.map((word) => word.slice(0, 30)).join(', ') };
  });
}

function isReadable(word: string): boolean {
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
