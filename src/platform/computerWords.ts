// The words that the computer picks from, and the record of those played.
import type { Facts } from '../game/view.ts';
import type { Shelf } from '../play/saves/backup.ts';
import { mergeRecords, RECORD } from '../play/saves/record.ts';
import english from '../words/english.txt?raw';
import { pickWord, type Pick, type Wish } from '../words/pick.ts';
import pictures from '../words/pictures.txt?raw';
import { parsePictures, parseWords, type PoolWord } from '../words/pool.ts';
import { NO_RECORD, recorded, type PlayerRecord } from '../words/record.ts';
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
export const recordShelf: Shelf<PlayerRecord> = {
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

export function poolFor(language: string): PoolWord[] {
  return language === 'en' ? parseWords(english) : parsePictures(pictures, language);
}

export function pickFor(wish: Wish): Pick | null {
  const { language } = wish.options;
  const record = loadRecord();
  const pick = pickWord(poolFor(language), wish, record.used[language] ?? [], Math.random);
  if (pick) saveRecord({ ...record, used: { ...record.used, [language]: pick.used } });
  return pick;
}

export function recordRound(view: Facts): void {
  saveRecord(recorded(loadRecord(), view));
}
