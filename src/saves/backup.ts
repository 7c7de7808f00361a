// One file that holds everything worth keeping, and how it is merged back. docs/formats.md gives the format.
import * as v from 'valibot';
import { makeSave, parseSave, type SaveFormat, type SaveProblem } from './envelope.ts';
import { contentsOf, type WordList } from '../lists/wordList.ts';

const FORMAT = 'hushword-backup';
const VERSION = 1;

/** More than a browser's storage can hold. */
export const MAX_BACKUP_MEGABYTES = 20;
export const MAX_BACKUP_SAVES = 5000;

/** One kind of saved thing. A backup has a section for each section that it is given. */
export interface BackupSection<Item> {
  readonly format: SaveFormat<Item>;
  load(): readonly Item[];
  /** What to save so that nothing of either is lost. */
  changes(mine: readonly Item[], theirs: readonly Item[]): readonly Item[];
  save(item: Item): boolean;
  /** For items that may be renamed to stand beside another version. */
  nameOf?(item: Item): string;
}

/** Each section's saves, still in their envelopes, so that each has its own version. */
export type Backup = Readonly<Record<string, readonly unknown[]>>;

/** How many of a section's items were saved (some under a new name), were there already, or found no room. */
export type Counts = Readonly<Record<'saved' | 'renamed' | 'known' | 'failed', number>>;

export interface Restored<Kind extends string> {
  readonly counts: Readonly<Record<Kind, Counts>>;
  /** The cause for each item that could not be read. */
  readonly unread: readonly SaveProblem[];
}

export function makeBackup(sections: Readonly<Record<string, BackupSection<unknown>>>): string {
  const saves = Object.entries(sections).map(([kind, section]) => [
    kind,
    section
      .load()
      .map((item): unknown => ({ ...JSON.parse(makeSave(section.format, item)), watched: undefined })),
  ]);
  return JSON.stringify({ format: FORMAT, version: VERSION, saves: Object.fromEntries(saves) });
}

/** The start of a file is enough, so a backup that is cut short or too large is still known for one. */
export function isBackup(start: string): boolean {
  return start.trimStart().startsWith('{') && start.includes(`"${FORMAT}"`);
}

const HEAD = v.object({ format: v.literal(FORMAT), version: v.number() });
const BODY = v.object({ version: v.literal(VERSION), saves: v.record(v.string(), v.array(v.unknown())) });

export function parseBackup(text: string): Backup | SaveProblem | 'tooLarge' {
  try {
    const file: unknown = JSON.parse(text);
    if (v.parse(HEAD, file).version > VERSION) return 'newer';
    const { saves } = v.parse(BODY, file);
    return Object.values(saves).some(({ length }) => length > MAX_BACKUP_SAVES) ? 'tooLarge' : saves;
  } catch {
    return 'damaged';
  }
}

/** Restores all that can be read and has room, and accounts for the rest. */
export function restore<Kind extends string>(
  backup: Backup,
  sections: Readonly<Record<Kind, BackupSection<unknown>>>,
): Restored<Kind> {
  const unread = Object.entries(backup).flatMap(([kind, saves]): SaveProblem[] =>
    Object.hasOwn(sections, kind) ? [] : saves.map(() => 'newer'),
  );
  const counts = Object.entries<BackupSection<unknown>>(sections).map(([kind, section]): [string, Counts] => {
    const readings = (backup[kind] ?? []).map((save) => parseSave(section.format, JSON.stringify(save)));
    unread.push(...readings.filter((reading) => typeof reading === 'string'));
    const theirs = readings.filter((reading) => typeof reading !== 'string').map(({ data }) => data);
    const changes = section.changes(section.load(), theirs);
    const saved = changes.filter((item) => section.save(item));
    const names = new Set(theirs.map((item) => section.nameOf?.(item)));
    const renamed = saved.filter((item) => !names.has(section.nameOf?.(item))).length;
    const [known, failed] = [theirs.length - changes.length, changes.length - saved.length];
    return [kind, { saved: saved.length, renamed, known, failed }];
  });
  return { counts: Object.fromEntries(counts) as Record<Kind, Counts>, unread };
}

/** Of `theirs`, the lists that `mine` lacks, each under an id and a name that no other list has. */
export function newLists(
  mine: readonly WordList[],
  theirs: readonly WordList[],
  copyName: (name: string, number: number) => string,
): WordList[] {
  const [ids, names] = [new Set<string>(), new Set<string>()];
  const namesByContents = new Map<string, string[]>();
  const namesOfSame = (list: WordList): string[] => namesByContents.get(contentsOf(list)) ?? [];
  const keep = (list: WordList): void => {
    ids.add(list.id);
    names.add(list.name);
    namesByContents.set(contentsOf(list), [...namesOfSame(list), list.name]);
  };
  // An earlier restoring, here or on the other device, may have renamed the list.
  const isCopyName = (copy: string, name: string): boolean =>
    copy === copyName(name, Number(/(\d+)\D*$/.exec(copy)?.[1] ?? 1)) || copy === copyName(name, 1);

  mine.forEach(keep);
  return theirs.flatMap((list) => {
    const { id, name } = list;
    const isSame = (other: string): boolean =>
      other === name || isCopyName(other, name) || isCopyName(name, other);
    if (namesOfSame(list).some(isSame)) return [];
    const added = {
      ...list,
      id: firstFree(ids, id, (number) => `${id}-${number}`),
      name: firstFree(names, name, (number) => copyName(name, number)),
    };
    keep(added);
    return [added];
  });
}

function firstFree(taken: ReadonlySet<string>, wanted: string, other: (number: number) => string): string {
  let free = wanted;
  for (let number = 1; taken.has(free); number++) free = other(number);
  return free;
}
