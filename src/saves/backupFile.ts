// A backup as text, and how its items are found again, even where the JSON is broken. docs/formats.md gives the format.
import * as v from 'valibot';

const FORMAT = 'hushword-backup';
const VERSION = 1;

export const KINDS = ['lists', 'record', 'sent', 'results', 'practice', 'names', 'setAside'] as const;
export type Kind = (typeof KINDS)[number];

/** More than a browser's storage can hold. */
export const MAX_BACKUP_MEGABYTES = 20;
export const MAX_BACKUP_SAVES = 5000;

/** One item, still in its envelope, and the name of the section where it was found. */
export interface Piece {
  readonly kind: string;
  readonly text: string;
}

export interface Backup {
  readonly pieces: readonly Piece[];
  /** The pieces were salvaged, so some may be missing or stand under the wrong section. */
  readonly isBroken: boolean;
}

const HEAD = v.object({ format: v.literal(FORMAT), version: v.number() });
const BODY = v.object({ version: v.literal(VERSION), saves: v.record(v.string(), v.array(v.unknown())) });

const SECTION = `"(${KINDS.join('|')})"\\s*:\\s*\\[`;
const SIGN = new RegExp(`"format"\\s*:\\s*"${FORMAT}"|"saves"\\s*:\\s*\\{\\s*${SECTION}`);
/** No text in a string looks like the start of a section or an item, because its quotes would be escaped. */
const START = new RegExp(`(?=${SECTION.replace('(', '(?:')}|\\{\\s*"(?:version|data|check)"\\s*:)`);
const STRING_OR_BRACE = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}]/g;
/** Text between items was an item once if it has an item's fields, or is longer than the file's own heading. */
const REMAINS = /"data"|^\{\s*"version"\s*:\s*\d+\s*,(?![^]*"(?:saves|format)")|(?:\S\s*){80}/;

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function backupText(saves: Readonly<Record<string, readonly unknown[]>>): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, saves });
}

/** The start of a file is enough, in any order of keys, so one that is cut short or too large is still known. */
export function isBackup(start: string): boolean {
  return SIGN.test(start);
}

export function parseBackup(text: string): Backup | 'damaged' | 'newer' | 'tooLarge' {
  const file = jsonIn(text);
  if (v.is(HEAD, file) && file.version > VERSION) return 'newer';
  const isBroken = !v.is(BODY, file);
  const pieces = isBroken ? salvage(text) : Object.entries(file.saves).flatMap(piecesOf);
  if (isBroken && pieces.length === 0) return 'damaged';
  const lists = pieces.filter(({ kind }) => kind === 'lists');
  const isTooLarge = lists.length > MAX_BACKUP_SAVES || pieces.length > MAX_BACKUP_SAVES * KINDS.length;
  return isTooLarge ? 'tooLarge' : { pieces, isBroken };
}

function piecesOf([name, items]: [string, unknown[]]): Piece[] {
  const kind = KINDS.find((known) => isNearly(known, name)) ?? name;
  return items.map((item) => ({ kind, text: JSON.stringify(item) }));
}

/** True if one changed character could account for the difference. A backslash takes the next one with it. */
function isNearly(known: string, name: string): boolean {
  const fits = (at: number): boolean =>
    name.startsWith(known.slice(0, at)) && name.endsWith(known.slice(at + 2));
  return Math.abs(known.length - name.length) <= 1 && known.split('').some((_, at) => fits(at));
}

/** Cuts the text wherever a section or an item starts, so that damage can't reach past the next cut. */
function salvage(text: string): Piece[] {
  const heading = new RegExp(`^${SECTION}`);
  let kind = '';
  return text.split(START, MAX_BACKUP_SAVES * KINDS.length * 2).flatMap((part) => {
    kind = heading.exec(part)?.[1] ?? kind;
    const item = leadingItem(part);
    const rest = part.slice(item.length);
    return [item, REMAINS.test(rest) ? rest : ''].filter(Boolean).map((each) => ({ kind, text: each }));
  });
}

/** The whole envelope that the text starts with, or ''. */
function leadingItem(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACE)) {
    depth += Number(token === '{') - Number(token === '}');
    if (depth > 0) continue;
    const item = text.slice(0, index + 1);
    return v.is(v.object({ data: v.unknown() }), jsonIn(item)) ? item : '';
  }
  return '';
}
