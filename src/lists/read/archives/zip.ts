// Office files are zips of XML.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { strFromU8, Unzip, UnzipInflate } from 'fflate';
import { concatenated, pushInChunks } from '../../../links/inflate.ts';
import { Problem } from '../../../messages/message.ts';
import { MAX_BYTES, TOO_LARGE } from '../limits.ts';

export type Files = ReadonlyMap<string, Uint8Array>;

/** Counts the bytes as they come out, because an archive can lie about its sizes. */
export function unpack(bytes: Uint8Array): Files {
  const parts = new Map<string, Uint8Array[]>();
  let unpacked = 0;
  const archive = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      unpacked += chunk.length;
      chunks.push(chunk);
    };
    if (/\.(xml|rels)$/.test(file.name)) file.start();
  });
  archive.register(UnzipInflate);
  pushInChunks(archive, bytes, () => unpacked <= MAX_BYTES);
  if (unpacked > MAX_BYTES) throw new Problem(TOO_LARGE);
  return new Map([...parts].map(([name, chunks]) => [name, concatenated(chunks)]));
}

/** Throws if the part is missing or broken. */
export function xmlOf(files: Files, path: string): XmlElement {
  const { root } = parseXml(strFromU8(files.get(path) ?? new Uint8Array()));
  if (!root) throw new Error(`No XML in ${path}`);
  return root;
}

/** Each program chooses its own prefixes. */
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
