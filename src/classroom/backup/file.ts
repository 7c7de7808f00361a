// Writes and reads a backup file. docs/formats.md gives the format.
import * as v from 'valibot';
import { TEAM_SETTINGS } from '../../modes/teams/setup.ts';
import { NO_RECORD, type PlayerRecord } from '../../modes/words/record.ts';
import { loadRecord, RECORD, saveRecord } from '../../modes/words/saves.ts';
import {
  firstVersion,
  makeSave,
  parseSave,
  type SaveFormat,
  type SaveProblem,
} from '../../platform/format.ts';
import type { Saves, SetAside } from '../../platform/saves.ts';
import { loadSettings } from '../../play/settings.ts';
import { listPupils, PUPILS, type Pupil } from '../homework/pupils.ts';
import { savedLists, WORD_LIST } from '../lists/saves.ts';
import type { WordList } from '../lists/wordList.ts';
import { allFragments, BUNDLE } from '../results/bundles.ts';
import { parseHomework } from '../results/link.ts';
import { allMatches, MATCHES, type ListMatches } from '../results/matches.ts';
import { SENT_LIST, type SentList } from '../results/matching.ts';
import { sentLists } from '../results/saves.ts';
import { PRACTICE, type Practice } from '../review/due.ts';
import { savedPractice } from '../review/saves.ts';

const FORMAT = 'hushword-backup';
const VERSION = 1;

/** More than a browser's storage can hold. */
export const MAX_BACKUP_MEGABYTES = 20;
export const MAX_BACKUP_LISTS = 5000;
const MAX_ITEMS = 35_000;

/** In milliseconds: the year 5138, so any time up to it has a date. */
const LATEST_TIME = 1e14 - 1;

/** The settings that were typed. The others take a moment to choose, and may suit only one device. */
export type Names = { readonly teams: readonly string[] } | { readonly name: string };

const NAMES: SaveFormat<Names> = firstVersion(
  v.union([v.strictObject({ teams: v.array(v.string()) }), v.strictObject({ name: v.string() })]),
);

/** Unreadable saves are carried as they are, in case a later version can read them. */
const SET_ASIDE: SaveFormat<SetAside> = firstVersion(
  v.object({
    key: v.pipe(v.string(), v.startsWith('hushword:')),
    time: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LATEST_TIME)),
    text: v.string(),
  }),
);

/** An item that could not be read. */
export interface Skipped {
  readonly problem: SaveProblem;
  readonly section: string;
  /** In its section, from 1. */
  readonly place: number;
  readonly name: string | null;
}

export interface Backup {
  readonly lists: readonly WordList[];
  readonly record: readonly PlayerRecord[];
  readonly sent: readonly SentList[];
  /** The fragments of their links. */
  readonly results: readonly string[];
  readonly practice: readonly Practice[];
  readonly matches: readonly ListMatches[];
  readonly names: readonly Names[];
  readonly pupils: readonly Pupil[];
  readonly setAside: readonly SetAside[];
  readonly skipped: readonly Skipped[];
}

export function makeBackup(saves: Saves): string {
  const pack = <Item>(format: SaveFormat<Item>, items: readonly Item[]): unknown[] =>
    items.map((item): unknown => JSON.parse(makeSave(format, item)));
  const fragments = allFragments(saves);
  const practice = savedPractice(saves);
  const sections = {
    lists: pack(WORD_LIST, savedLists(saves)),
    record: pack(RECORD.format, recordToBackUp(saves)),
    sent: pack(SENT_LIST, sentLists(saves)),
    // All results are one item, so that they can't reach the limit on items.
    results: pack(BUNDLE, fragments.length > 0 ? [fragments] : []),
    practice: pack(PRACTICE, practice.cards.length > 0 || practice.old ? [practice] : []),
    matches: pack(MATCHES, allMatches(saves)),
    names: pack(NAMES, savedNames(saves)),
    pupils: pack(PUPILS.format, listPupils(saves).length > 0 ? [listPupils(saves)] : []),
    // Last, because loading the others may set something aside.
    setAside: pack(SET_ASIDE, saves.setAside()),
  };
  return JSON.stringify({ format: FORMAT, version: VERSION, saves: sections });
}

function recordToBackUp(saves: Saves): PlayerRecord[] {
  const record = loadRecord(saves);
  if (record === NO_RECORD) return [];
  // Saving gives it an origin. Without one, its rounds would count twice when they are restored.
  if (!record.origin) saveRecord(saves, record);
  return [loadRecord(saves)];
}

export function savedNames(saves: Saves): Names[] {
  const settings = loadSettings(saves);
  const { teams } = v.parse(TEAM_SETTINGS, settings);
  const { name } = settings;
  return [...(teams.some(Boolean) ? [{ teams }] : []), ...(name ? [{ name }] : [])];
}

const SIGN = new RegExp(
  String.raw`"format"\s*:\s*"${FORMAT}"|"saves"\s*:\s*\{\s*"(lists|record|sent|results|practice|matches|names|pupils|setAside)"\s*:\s*\[`,
);

/** Needs only the start of a file, so a backup that is cut short or too large is still known as one. */
export function isBackup(start: string): boolean {
  return SIGN.test(start);
}

const HEAD = v.object({ format: v.literal(FORMAT), version: v.number() });
const BODY = v.object({ version: v.literal(VERSION), saves: v.record(v.string(), v.array(v.unknown())) });
const NAMED = v.object({ data: v.object({ name: v.pipe(v.string(), v.maxLength(200)) }) });
const FRAGMENTS = v.object({ data: v.array(v.unknown()) });

export function parseBackup(text: string): Backup | SaveProblem | 'tooLarge' {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  if (v.is(HEAD, file) && file.version > VERSION) return 'newer';
  if (!v.is(BODY, file)) return 'damaged';
  const { lists = [] } = file.saves;
  const isTooLarge = lists.length > MAX_BACKUP_LISTS || Object.values(file.saves).flat().length > MAX_ITEMS;
  return isTooLarge ? 'tooLarge' : readSections(file.saves);
}

function readSections(sections: Readonly<Record<string, readonly unknown[]>>): Backup {
  const skipped: Skipped[] = [];

  function skip(problem: SaveProblem, section: string, index: number, item: unknown): [] {
    skipped.push({ problem, section, place: index + 1, name: v.is(NAMED, item) ? item.data.name : null });
    return [];
  }

  function read<Item>(section: string, format: SaveFormat<Item>): Item[] {
    return (sections[section] ?? []).flatMap((item, index) => {
      const reading = parseSave(format, JSON.stringify(item));
      return typeof reading === 'string' ? skip(reading, section, index, item) : [reading.data];
    });
  }

  /** Each result has a version and a checksum of its own, so a damaged one costs no other. */
  function readResults(): string[] {
    const fragments = (sections.results ?? []).flatMap((item, index) =>
      // A bad item may have held any number of results, so it is not reported as one.
      v.is(FRAGMENTS, item) ? item.data : skip('damaged', 'other', index, null),
    );
    return fragments.flatMap((fragment, index) => {
      if (typeof fragment !== 'string') return skip('damaged', 'results', index, null);
      const reading = parseHomework(fragment);
      return typeof reading === 'string' ? skip(reading, 'results', index, null) : [fragment];
    });
  }

  const known = {
    lists: read('lists', WORD_LIST),
    record: read('record', RECORD.format),
    sent: read('sent', SENT_LIST),
    results: readResults(),
    practice: read('practice', PRACTICE),
    matches: read('matches', MATCHES),
    names: read('names', NAMES),
    pupils: read('pupils', PUPILS.format).flat(),
    setAside: read('setAside', SET_ASIDE),
  };
  for (const [section, items] of Object.entries(sections)) {
    if (!Object.hasOwn(known, section)) items.forEach((item, index) => skip('newer', section, index, item));
  }
  return { ...known, skipped };
}
