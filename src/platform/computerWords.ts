// The words that the computer picks from, and the record of those played.
import type { Entry } from '../game/game.ts';
import type { Facts } from '../game/view.ts';
import type { Message } from '../messages/message.ts';
import type { BackupSection } from '../play/saves/backup.ts';
import { mergeRecords, RECORD } from '../play/saves/record.ts';
import { dateAt } from '../words/days.ts';
import { pickWord, type PickedWord, type PickRequest } from '../words/pick.ts';
import { parseWords, type PoolWord } from '../words/pool.ts';
import {
  NO_RECORD,
  recorded,
  summaryOf,
  withDayBegun,
  withDayFinished,
  type PlayerRecord,
} from '../words/record.ts';
import { parseSchedule, wordOn } from '../words/schedule.ts';
import { loadPart } from './loadPart.ts';
import { load, newId, save, type Place } from './storage.ts';

const PLACE: Place<PlayerRecord> = { area: 'localStorage', key: 'hushword:record', format: RECORD };

/** Stands in while storage can't be written, so that words still don't repeat. */
let unsaved: PlayerRecord | null = null;

export function loadRecord(): PlayerRecord {
  return unsaved ?? load(PLACE) ?? NO_RECORD;
}

const withOrigin = (record: PlayerRecord): PlayerRecord => ({ ...record, origin: record.origin ?? newId() });

function saveRecord(record: PlayerRecord): void {
  const named = withOrigin(record);
  unsaved = save(PLACE, named) ? null : named;
}

/** The record, as a backup sees it. */
export const recordSection: BackupSection<PlayerRecord> = {
  format: RECORD,
  load() {
    if (loadRecord() === NO_RECORD) return [];
    // Rounds must not leave without an origin, or they could not be told apart when they come back.
    if (!loadRecord().origin) saveRecord(loadRecord());
    return [loadRecord()];
  },
  changes([mine = NO_RECORD], theirs) {
    const named = withOrigin(mine);
    const merged = theirs.reduce(mergeRecords, named);
    // Merging with itself puts the fields in the order that any merge gives.
    return JSON.stringify(merged) === JSON.stringify(mergeRecords(named, named)) ? [] : [merged];
  },
  save(record) {
    const isSaved = save(PLACE, record);
    if (isSaved) unsaved = null;
    return isSaved;
  },
};

/** A language's two files, as text. */
interface Bundle {
  readonly list: string;
  readonly schedule: string;
}

const BUNDLES = new Map(
  Object.entries(import.meta.glob<Bundle>('../words/bundles/*.ts')).map(([path, fetchBundle]) => [
    path,
    loadPart(fetchBundle),
  ]),
);

const bundleFor = async (language: string): Promise<Bundle | undefined> =>
  BUNDLES.get(`../words/bundles/words-${language}.ts`)?.();

/** Minutes ahead of UTC. */
const offsetNow = (): number => -new Date().getTimezoneOffset();

/** Empty for a language without words. */
export async function poolFor(language: string): Promise<PoolWord[]> {
  return parseWords((await bundleFor(language))?.list ?? '');
}

export async function pickFor(request: PickRequest): Promise<PickedWord | null> {
  const { language } = request.options;
  const pool = await poolFor(language);
  const record = loadRecord();
  const pick = pickWord(pool, request, record.used[language] ?? [], Math.random);
  if (pick) saveRecord({ ...record, used: { ...record.used, [language]: pick.used } });
  return pick;
}

/** The word for the player's calendar date. Null for a language without words. */
export async function dailyFor(
  language: string,
): Promise<{ day: string; entry: Entry; isPlayed: boolean } | null> {
  const bundle = await bundleFor(language);
  if (!bundle) return null;
  const day = dateAt(Date.now(), offsetNow());
  const word = wordOn(parseSchedule(bundle.schedule), day);
  const clue = parseWords(bundle.list).find((listed) => listed.word === word)?.clue;
  const record = loadRecord();
  const known = record.days?.[language]?.[day];
  if (!known) saveRecord(withDayBegun(record, language, day, offsetNow()));
  return { day, entry: { word, clue }, isPlayed: known?.finish !== undefined };
}

/** Records a round that has just ended, and gives the line for its reveal. `day` is null for a picked word. */
export function recordRound(view: Facts, day: string | null, isNew: boolean): Message {
  if (isNew) {
    const record = loadRecord();
    saveRecord(
      day === null ? recorded(record, view) : withDayFinished(record, view, day, offsetNow(), Date.now()),
    );
  }
  return summaryOf(loadRecord(), view, day);
}
