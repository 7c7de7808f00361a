// From whatever a person hands over to either text or a sheet's rows.
import { message, Problem, type MessageId } from '../messages/message.ts';
import { MAX_BYTES, TOO_LARGE } from './limits.ts';
import type { Sheet } from './row.ts';

/** Known by how they begin. */
const NOT_LISTS: readonly (readonly [RegExp, MessageId])[] = [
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

/** Rejects with a `Problem` for what is no list. */
export async function openSource(input: string | Uint8Array): Promise<string | Sheet> {
  if (input.length > MAX_BYTES) throw new Problem(TOO_LARGE);
  if (typeof input === 'string') {
    if (new TextEncoder().encode(input).length > MAX_BYTES) throw new Problem(TOO_LARGE);
    refuseKnownKinds(input.slice(0, 64));
    return checkedText(input);
  }
  if (input[0] === 0x50 && input[1] === 0x4b && (input[2] ?? 9) < 8) {
    const { readWorkbook } = await import('./workbook.ts');
    return readWorkbook(input);
  }
  refuseKnownKinds(String.fromCharCode(...input.subarray(0, 64)));
  return checkedText(decode(input));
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

function decode(bytes: Uint8Array): string {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && third && second === 0 && fourth === 0)) {
    return decodeAs('utf-16le', bytes);
  }
  if ((first === 0xfe && second === 0xff) || (second && fourth && first === 0 && third === 0)) {
    return decodeAs('utf-16be', bytes);
  }

  // A few broken bytes don't make a file Windows-1252: their lines are reported later.
  const text = decodeAs('utf-8', bytes);
  const broken = text.length - text.replaceAll('\ufffd', '').length;
  if (broken <= text.replace(/[\p{ASCII}\ufffd]+/gu, '').length) return text;

  // Western words never have four accented letters in a row, but Cyrillic or Greek read this way do.
  const western = decodeAs('windows-1252', bytes);
  if (/[À-ÿ]{4}/.test(checkedText(western))) throw new Problem(message('list.file.oldEncoding'));
  return western;
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses its curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
