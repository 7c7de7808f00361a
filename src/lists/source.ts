// From whatever a person hands over to either text or a sheet's rows.
import { MAX_BYTES, TOO_LARGE } from './limits.ts';
import type { Row, Skipped } from './row.ts';

export interface Sheet {
  readonly rows: readonly Row[];
  readonly otherSheets: readonly Skipped[];
}

export const PASTE_INSTEAD = 'Open it, copy the words and paste them here.';
const TYPE_INSTEAD = 'Type or paste the words instead.';

/** Known by how they begin. */
const NOT_LISTS: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, `This is a PDF. ${PASTE_INSTEAD}`],
  [
    /^(.PNG\r?\n|ÿØÿ|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(heic|heix|mif1|avif)|II\*\0|MM\0\*|BM.{4}\0{4}|<svg\b)/s,
    `This is an image. ${TYPE_INSTEAD}`,
  ],
  [/^ÐÏ.à/s, `This is an old or locked Word or Excel file. ${PASTE_INSTEAD}`],
  [/^\{\\rtf/, `This is a Word (RTF) document. ${PASTE_INSTEAD}`],
  [/^\s*<(!doctype|html|\?xml)/i, `This is a web page or an XML file. ${PASTE_INSTEAD}`],
  [/^\s*(\[\s*)?\{\s*"|^\s*\[\s*"/, 'This is a JSON file. Use one word a line, or a CSV file.'],
];

const NOT_TEXT =
  'This file is not text or a spreadsheet. Use a .txt, .csv or .xlsx file, or paste the words.';
const OLD_ENCODING =
  'This file is in an old encoding that would garble its letters. Save it as CSV UTF-8, or paste the words.';

/** Rejects, naming the cause, for what is no list. */
export async function openSource(input: string | Uint8Array): Promise<string | Sheet> {
  if (input.length > MAX_BYTES) throw new Error(TOO_LARGE);
  if (typeof input === 'string') {
    if (new TextEncoder().encode(input).length > MAX_BYTES) throw new Error(TOO_LARGE);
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
  const [, message] = NOT_LISTS.find(([pattern]) => pattern.test(start)) ?? [];
  if (message) throw new Error(message);
}

function checkedText(text: string): string {
  const controls = text.slice(0, 4000).match(/(?![\t-\r])\p{Cc}/gu) ?? [];
  if (controls.length > 2 && controls.length > Math.min(text.length, 4000) / 50) throw new Error(NOT_TEXT);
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
  if (/[À-ÿ]{4}/.test(checkedText(western))) throw new Error(OLD_ENCODING);
  return western;
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses its curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
