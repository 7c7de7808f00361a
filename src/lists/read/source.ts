// From whatever a person hands over to either text or a sheet's rows.
import { message, Problem, type Message, type PlainId } from '../../messages/message.ts';
import type { Choices } from './choices.ts';
import { decode, type Encoding } from './encoding.ts';
import { MAX_BYTES, TOO_LARGE } from './limits.ts';
import type { Sheet } from './row.ts';

/** Known by how they begin. */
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
  if (input.length > MAX_BYTES) throw new Problem(TOO_LARGE);
  if (typeof input === 'string') {
    if (new TextEncoder().encode(input).length > MAX_BYTES) throw new Problem(TOO_LARGE);
    refuseKnownKinds(input.slice(0, 64));
    return { content: checkedText(input) };
  }
  refuseKnownKinds(String.fromCharCode(...input.subarray(0, 64)));
  const { text, ...how } = decode(input, chosen.encoding);
  return { content: checkedText(text), ...how };
}

function refuseKnownKinds(start: string): void {
  const [, id] = NOT_LISTS.find(([pattern]) => pattern.test(start)) ?? [];
  if (id) throw new Problem(message(id));
}

function checkedText(text: string): string {
  const controls = text.slice(0, 4000).match(/(?![\t-\r])\p{Cc}/gu) ?? [];
  if (controls.length > 2 && controls.length > Math.min(text.length, 4000) / 50) {
    throw new Problem(message('list.file.notText'));
  }
  return text.replace(/^\ufeff+/, '').replace(/\r\n?|[\v\u2028\u2029]/g, '\n');
}
