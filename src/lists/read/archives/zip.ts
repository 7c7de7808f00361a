// Office files are zips of XML. A part is unpacked only when it is asked for, and checked against its checksum.
import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { gzipSync, strFromU8, unzipSync, type UnzipFileInfo } from 'fflate';
import { inflateWithin } from '../../../links/inflate.ts';
import { Problem } from '../../../messages/message.ts';
import { fileTooLarge, MAX_FILE_BYTES, MAX_XML_BYTES } from '../limits.ts';

/** Each method throws if the part is missing or broken, and a `Problem` past the limits. */
export interface Archive {
  /** As `partName` gives them. */
  readonly names: readonly string[];
  has(name: string): boolean;
  size(name: string): number;
  text(name: string): string;
  xml(name: string): XmlElement;
  /** For an element cut from a part's text. */
  parse(xml: string): XmlElement;
}

interface Part extends UnzipFileInfo {
  readonly packed: Uint8Array;
  readonly checksum: number;
}

const DIRECTORY_ENTRY = 0x02014b50;
const SEE_ZIP64 = 0xffffffff;

export function openArchive(bytes: Uint8Array): Archive {
  if (bytes.length > MAX_FILE_BYTES) throw new Problem(fileTooLarge(MAX_FILE_BYTES));
  const parts = new Map(partsOf(bytes).map((part) => [partName(part.name), part]));
  const [spendUnpacking, spendParsing] = [budget(MAX_FILE_BYTES), budget(MAX_XML_BYTES)];
  const partOf = (name: string): Part => {
    const part = parts.get(name);
    if (!part) throw new Error(`No part ${name}`);
    return part;
  };
  const size = (name: string): number => partOf(name).originalSize;
  const text = (name: string): string => {
    spendUnpacking(Math.max(size(name), partOf(name).size));
    return textOf(partOf(name));
  };
  return {
    names: [...parts.keys()],
    has: (name) => parts.has(name),
    size,
    text,
    xml(name) {
      spendParsing(size(name));
      return rootOf(text(name));
    },
    parse(xml) {
      spendParsing(xml.length);
      return rootOf(xml);
    },
  };
}

/** The same for every way to write one name: in any case, with either slash, escaped or not. */
export function partName(path: string): string {
  const { pathname } = new URL(path.replaceAll('\\', '/'), 'file:///');
  return pathname
    .replace(/%[2-7][\da-f]/gi, decodeURIComponent)
    .slice(1)
    .toLowerCase();
}

function budget(limit: number): (bytes: number) => void {
  let left = limit;
  return (bytes) => {
    if (bytes > left) throw new Problem(fileTooLarge(limit));
    left -= bytes;
  };
}

/** fflate lists the parts, but not their checksums or places. Those are in the directory that ends the zip. */
function partsOf(bytes: Uint8Array): Part[] {
  const files: UnzipFileInfo[] = [];
  unzipSync(bytes, {
    filter(file) {
      files.push(file);
      return false;
    },
  });
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const ascii = (name: string): string => name.replace(/\P{ASCII}/gu, '');
  let entry = bytes.length - 4;
  return files.reverse().map((file) => {
    do entry--;
    while (long(entry) !== DIRECTORY_ENTRY);
    const extra = entry + 46 + short(entry + 28);
    const header = long(long(entry + 42) === SEE_ZIP64 ? extra + short(extra + 2) - 4 : entry + 42);
    const name = bytes.subarray(header + 30, header + 30 + short(header + 26));
    // No checksum covers a name, but it is written twice.
    if (ascii(strFromU8(name, true)) !== ascii(file.name)) throw new Error('A name is damaged');
    const start = header + 30 + name.length + short(header + 28);
    return { ...file, packed: bytes.subarray(start, start + file.size), checksum: long(entry + 16) };
  });
}

function textOf({ packed, compression, originalSize, checksum }: Part): string {
  // `unzipSync` stops only between blocks, and a part that lies about its size can be one endless block.
  const bytes = compression === 0 ? packed : inflateWithin(packed, originalSize);
  if (bytes?.length !== originalSize || crc32(bytes) !== checksum) throw new Error('A part is damaged');
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0];
  return new TextDecoder(encoding).decode(bytes);
}

/** fflate gives it only at the end of a gzip file. */
function crc32(bytes: Uint8Array): number {
  return new DataView(gzipSync(bytes, { level: 0 }).slice(-8).buffer).getUint32(0, true);
}

function rootOf(xml: string): XmlElement {
  const { root } = parseXml(xml);
  if (!root) throw new Error('No XML');
  return root;
}
