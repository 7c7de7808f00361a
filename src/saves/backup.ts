// Putting all that is worth keeping into a backup, and merging it back so that every item is accounted for.
import * as v from 'valibot';
import { parseHomework } from '../links/homework.ts';
import { backupText, jsonIn, type Backup, type Kind, type Piece } from './backupFile.ts';
import { checkOf } from './check.ts';
import { makeSave, parseSave, type SaveFormat, type SaveProblem } from './envelope.ts';

/** One kind of saved thing. */
export interface BackupSection<Item> {
  readonly format: SaveFormat<Item>;
  load(): readonly Item[];
  /** What to save so that nothing of either is lost. */
  changes(mine: readonly Item[], theirs: readonly Item[]): readonly Item[];
  save(item: Item): boolean;
  /** Where one by one would be slow. Says of each whether it was saved. */
  saveAll?(items: readonly Item[]): readonly boolean[];
}

export type Sections = Readonly<Record<Kind, BackupSection<unknown>>>;

/** What a section of the backup held, and which of the changes that it called for were saved or found no room. */
export type Outcome = Readonly<Record<'theirs' | 'saved' | 'failed', readonly unknown[]>>;

/** An item that was left out or, if `altered`, was read but is not as it was written. */
export interface Fault {
  readonly problem: SaveProblem | 'altered';
  readonly kind: string;
  /** In its section, from 1. */
  readonly place: number;
  readonly name: string | null;
}

export interface Restored {
  readonly outcomes: Readonly<Record<Kind, Outcome>>;
  readonly faults: readonly Fault[];
}

interface Reading {
  readonly kind: string;
  readonly data?: unknown;
  readonly problem?: Fault['problem'] | undefined;
  readonly text: string;
}

const ITEM = v.object({ version: v.number(), data: v.unknown(), check: v.optional(v.unknown()) });

export function makeBackup(sections: Sections): string {
  const saves = Object.entries(sections).map(([kind, section]): [string, unknown[]] => [
    kind,
    section.load().map((item) => {
      const { version, data } = v.parse(ITEM, JSON.parse(makeSave(section.format, item)));
      // Scrambled saves and results notice damage by themselves.
      const isPlain = !section.format.isScrambled && kind !== 'results';
      return { version, data, ...(isPlain && { check: checkOf(data) }) };
    }),
  ]);
  return backupText(Object.fromEntries(saves));
}

/** Restores all that can be read and has room, and accounts for the rest. */
export function restore({ pieces, isBroken }: Backup, sections: Sections): Restored {
  const byKind = new Map<string, BackupSection<unknown>>(Object.entries(sections));
  const readings = pieces.flatMap((piece) => {
    const asFound = read(piece, byKind);
    if (!isBroken || asFound.some(({ data }) => data)) return asFound;
    // The name of its section may be what broke.
    const asOthers = [...byKind.keys()].map((kind) => read({ ...piece, kind }, byKind));
    const lost = asFound.map((each): Reading => (each.kind ? each : { ...each, problem: 'damaged' }));
    return asOthers.find((other) => other.some(({ data }) => data)) ?? lost;
  });

  const places = new Map<string, number>();
  const faults = readings.flatMap(({ kind, problem, text }): Fault[] => {
    const place = (places.get(kind) ?? 0) + 1;
    places.set(kind, place);
    return problem ? [{ problem, kind, place, name: nameIn(text) }] : [];
  });
  const outcomes = [...byKind].map(([kind, section]): [string, Outcome] => {
    const theirs = readings.filter((each) => each.kind === kind && each.data).map(({ data }) => data);
    const changes = theirs.length > 0 ? section.changes(section.load(), theirs) : [];
    const isSaved = section.saveAll?.(changes) ?? changes.map((item) => section.save(item));
    const [saved, failed] = [changes.filter((_, at) => isSaved[at]), changes.filter((_, at) => !isSaved[at])];
    return [kind, { theirs, saved, failed }];
  });
  return { outcomes: Object.fromEntries(outcomes) as Record<Kind, Outcome>, faults };
}

/** The name of a list, from as much of its text as is left. */
export function nameIn(text: string): string | null {
  const name = jsonIn(/"(?:name"\s*:|teams"\s*:\s*\[)\s*("(?:[^"\\]|\\.){1,200}")/.exec(text)?.[1] ?? '');
  return typeof name === 'string' ? name : null;
}

function read({ kind, text }: Piece, sections: ReadonlyMap<string, BackupSection<unknown>>): Reading[] {
  if (kind === 'results') return readResults(text);
  const format = sections.get(kind)?.format;
  const reading = format ? parseSave(format, text) : 'newer';
  if (typeof reading === 'string') return [{ kind, text, problem: reading }];

  const { version, data, check } = v.parse(ITEM, jsonIn(text));
  // An item without a check still shows a misspelt field, which reading drops.
  const kept = fieldsOf(reading.data);
  const hasStray = version === format?.version && [...fieldsOf(data)].some((field) => !kept.has(field));
  const isAltered = check === undefined ? hasStray : check !== checkOf(data);
  return [{ kind, text, data: reading.data, problem: isAltered ? 'altered' : undefined }];
}

/** Results share an envelope, but each has its own version and checksum, so none depends on it. */
function readResults(text: string): Reading[] {
  const item = jsonIn(text);
  const isWhole = v.is(v.object({ data: v.array(v.unknown()) }), item);
  const fragments = isWhole ? item.data.map(String) : (text.match(/\w[^",\s]{15,}/g) ?? ['']);
  const readings = fragments.map((fragment): Reading => {
    const result = parseHomework(fragment);
    const outcome = typeof result === 'string' ? { problem: result } : { data: [fragment] };
    return { kind: 'results', text: fragment, ...outcome };
  });
  // A stray quote or comma cuts one result in two.
  return readings.filter((each, at) => isWhole || /^r\d+x/.test(each.text) || !readings[at - 1]?.problem);
}

function fieldsOf(data: unknown): Set<string> {
  const fields = new Set<string>();
  JSON.stringify(data, (field, value: unknown) => fields.add(field) && value);
  return fields;
}
