// The computer's words, and the record of those played, as they are fetched and stored.
import * as v from 'valibot';
import { loadFiles } from '../../platform/loadPart.ts';
import type { Place, Saves } from '../../platform/saves.ts';
import { currentView } from '../../play/session.ts';
import { loadSettings, type Settings } from '../../play/settings.ts';
import type { State } from '../../play/state.ts';
import { RECORD_DAYS } from './days.ts';
import { LEVELS, parseWords, withLevels, type Level, type PoolWord } from './pool.ts';
import { mergeRecords, NO_RECORD, PLAYER_RECORD, type PlayerRecord } from './record.ts';
import { entryOn, parseSchedule, type DayEntry } from './schedule.ts';

export const RECORD: Place<PlayerRecord> = {
  ...RECORD_DAYS,
  format: { ...RECORD_DAYS.format, schema: PLAYER_RECORD, merge: mergeRecords },
};

type Change = (record: PlayerRecord) => PlayerRecord;

/** Changes that found no room. They are made anew to what is stored, where another tab may have counted the word. */
const unsaved = new WeakMap<Saves, Change[]>();

export function loadRecord(saves: Saves): PlayerRecord {
  const stored = saves.load(RECORD) ?? NO_RECORD;
  const record = (unsaved.get(saves) ?? []).reduce((changed, change) => change(changed), stored);
  // Earlier releases kept the best scores among the settings.
  const { bestRuns } = loadSettings(saves);
  if (!bestRuns || !v.is(PLAYER_RECORD.entries.bestRuns, bestRuns)) return record;
  return { ...record, bestRuns: { ...bestRuns, ...record.bestRuns } };
}

/** False if the device would not take it. */
export function saveRecord(saves: Saves, record: PlayerRecord): boolean {
  const waiting = unsaved.get(saves) ?? [];
  // Whoever hears of the write must not find its changes made twice.
  unsaved.delete(saves);
  const isSaved = saves.save(RECORD, { ...record, origin: record.origin ?? saves.newId() });
  if (!isSaved) unsaved.set(saves, waiting);
  return isSaved;
}

export function changeRecord(saves: Saves, change: Change): void {
  if (!saveRecord(saves, change(loadRecord(saves)))) unsaved.get(saves)?.push(change);
}

export function saveUsed(saves: Saves, language: string, used: readonly string[]): void {
  changeRecord(saves, (record) => ({ ...record, used: { ...record.used, [language]: [...used] } }));
}

const LISTS = loadFiles(import.meta.glob<{ default: string }>('./lists/*.txt', { query: '?raw' }));

/** Empty for a language without words. */
export async function fetchPool(language: string): Promise<PoolWord[]> {
  return withLevels(parseWords((await LISTS(`./lists/${language}.txt`)) ?? ''), language);
}

const SCHEDULES = loadFiles(import.meta.glob<{ default: string }>('./schedules/*.txt', { query: '?raw' }));

export async function fetchDay(language: string, day: string): Promise<DayEntry | null> {
  const schedule = await SCHEDULES(`./schedules/${language}.txt`);
  return schedule ? entryOn(parseSchedule(schedule), day) : null;
}

/** The pool without today's word, which must stay a surprise. */
export async function fetchDealable(language: string, today: string): Promise<PoolWord[]> {
  const [pool, daily] = await Promise.all([fetchPool(language), fetchDay(language, today)]);
  return pool.filter(({ word }) => word !== daily?.word);
}

/** The level and the category that were last chosen. '' is any category. */
export function chosenWords(settings: Settings): { level: Level; category: string } {
  const schema = v.object({
    level: v.fallback(v.picklist(LEVELS), 'easy'),
    category: v.fallback(v.string(), ''),
  });
  return v.parse(schema, settings);
}

/** A picture is the task itself. A written clue would leave little to guess, so it waits to be asked for. */
export function isClueShown(language: string): boolean {
  return language !== 'en';
}

/** Whether the last action ended the word in play. */
export function hasJustEnded({ session, done }: State, before: State): boolean {
  const isOwnMove = done?.type === 'submit' || done?.type === 'giveUp' || done?.type === 'stop';
  return isOwnMove && currentView(before.session).stage === 1 && currentView(session).stage === 2;
}
