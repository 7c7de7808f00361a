// Opens an Office file, which is a zip of XML parts, and finds elements in them. Parts are unpacked on demand.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { gzipSync, strFromU8, unzipSync, type UnzipFileInfo } from 'fflate';
import { Problem, type Message } from '../../../../messages/message.ts';
import { inflateWithin } from '../../../../platform/inflate.ts';
import { fileTooLarge, MAX_FILE_BYTES, MAX_XML_BYTES } from '../limits.ts';

/** Each method throws if a part is broken, and a `Problem` past the limits. */
export interface Archive {
  /** By name, as `partName` gives it. */
  readonly parts: ReadonlyMap<string, UnzipFileInfo>;
  /** Empty for a part that is missing. */
  text(name: string | undefined): string;
  /** For a part's text, or an element cut from it. */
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
  const parts = new Map(listParts(bytes).map((part) => [partName(part.name), part]));
  const spendUnpacking = budget(MAX_FILE_BYTES);
  const spendParsing = budget(MAX_XML_BYTES);
  return {
    parts,
    text(name = '') {
      const part = parts.get(name);
      if (!part) return '';
      spendUnpacking(Math.max(part.originalSize, part.size));
      return unpackText(part);
    },
    parse(xml) {
      spendParsing(xml.length);
      const { root } = parseXml(xml);
      if (!root) throw new Error('No XML');
      return root;
    },
  };
}

/** The same for every way to write one name: in any case, with either slash, escaped or not. */
function partName(path: string): string {
  const { pathname } = new URL(path.replaceAll('\\', '/'), 'file:///');
  return pathname
    .replace(/%[2-7][\da-f]/gi, decodeURIComponent)
    .slice(1)
    .toLowerCase();
}

/** Gives a function that adds up what is spent, and throws past the limit. */
export function budget(limit: number, reason: Message = fileTooLarge(limit)): (cost: number) => void {
  let left = limit;
  return (cost) => {
    if (cost > left) throw new Problem(reason);
    left -= cost;
  };
}

/** fflate lists the parts, but not their checksums or places. Those are in the directory that ends the zip. */
function listParts(bytes: Uint8Array): Part[] {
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
    // No checksum covers a name, so compare its two copies.
    if (ascii(strFromU8(name, true)) !== ascii(file.name)) throw new Error('A name is damaged');
    const start = header + 30 + name.length + short(header + 28);
    return { ...file, packed: bytes.subarray(start, start + file.size), checksum: long(entry + 16) };
  });
}

function unpackText({ packed, compression, originalSize, checksum }: Part): string {
  // `unzipSync` stops only between blocks, and a part that lies about its size can be one endless block.
  const bytes = compression === 0 ? packed : inflateWithin(packed, originalSize);
  if (bytes?.length !== originalSize || crc32(bytes) !== checksum) throw new Error('A part is damaged');
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0];
  return new TextDecoder(encoding).decode(bytes);
}

/** fflate has no CRC function, but ends a gzip file with the checksum. */
function crc32(bytes: Uint8Array): number {
  return new DataView(gzipSync(bytes, { level: 0 }).slice(-8).buffer).getUint32(0, true);
}

interface Relation {
  readonly id: string | undefined;
  /** The last segment of the type's URL, which is the same in the strict and the usual format. */
  readonly type: string | undefined;
  readonly path: string;
}

/** The parts that this part points to, which may have any name. The empty path means the whole package. */
export function readRelations(archive: Archive, path: string): Relation[] {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const list = archive.text(`${folder}_rels/${path.slice(folder.length)}.rels`);
  return find(list ? archive.parse(list) : undefined, 'Relationship')
    .filter(({ attributes }) => attributes.TargetMode !== 'External')
    .map(({ attributes: { Id, Type, Target = '' } }) => ({
      id: Id,
      type: Type?.split('/').pop(),
      path: partName(/^[/\\]/.test(Target) ? Target : folder + Target),
    }));
}

export function findRelated(archive: Archive, path: string, kind: string): string | undefined {
  return readRelations(archive, path).find(({ type }) => type === kind)?.path;
}

/** Drops the namespace prefix, which differs between programs. */
export function unprefixed(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

export function attribute(element: XmlElement | undefined, name: string): string | undefined {
  return Object.entries(element?.attributes ?? {}).find(([key]) => unprefixed(key) === name)?.[1];
}

/** The outermost elements with one of these names, in order. */
export function find(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return (parent?.children ?? []).flatMap((child) => {
    if (!(child instanceof XmlElement)) return [];
    return names.includes(unprefixed(child.name)) ? [child] : find(child, ...names);
  });
}

/** With more names, goes on to that child's child, and so on. */
export function findChild(
  parent: XmlElement | undefined,
  ...[name, ...rest]: string[]
): XmlElement | undefined {
  const child = parent?.children.find(
    (node): node is XmlElement => node instanceof XmlElement && unprefixed(node.name) === name,
  );
  return rest.length > 0 ? findChild(child, ...rest) : child;
}

export function isOn(value: string | undefined): boolean {
  return value === '1' || value === 'true' || value === 'on';
}

/** Like `find`, but cuts the elements out of the text, so that the ones not needed are never parsed. */
export function elementsIn(xml: string, name: string): string[] {
  const tags = new RegExp(`</?(?:[\\w.-]+:)?${name}(?=[\\s/>])(?:"[^"<]*"|'[^'<]*'|[^<>"'])*>`, 'g');
  const elements: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: tag, index } of xml.matchAll(tags)) {
    if (depth === 0) start = index;
    if (!tag.endsWith('/>')) depth += tag.startsWith('</') ? -1 : 1;
    if (depth === 0) elements.push(xml.slice(start, index + tag.length));
  }
  if (depth !== 0) throw new Error(`A ${name} is not closed`);
  return elements;
}
