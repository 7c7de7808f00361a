// The words that the computer picks from, and the record of those played.
import type { Random } from '../game/random.ts';
import type { Facts } from '../game/view.ts';
import type { Message } from '../messages/message.ts';
import { loadRecord, saveRecord } from '../saves/record.ts';
import { dealWords, type DealtWords } from '../words/deal.ts';
import { withLevels } from '../words/difficulty.ts';
import { pickWord, type PickedWord, type PickRequest } from '../words/pick.ts';
import { parseWords, type PoolWord } from '../words/pool.ts';
import { recorded, summaryOf, withDayBegun, withDayFinished, type DayPlayed } from '../words/record.ts';
import { entryOn, parseSchedule, type DayEntry } from '../words/schedule.ts';
import { loadPart } from '../platform/loadPart.ts';
import type { Saves } from '../saves/storage.ts';
import { offsetNow, today } from './today.ts';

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

/** Empty for a language without words. */
export async function poolFor(language: string): Promise<PoolWord[]> {
  return withLevels(parseWords((await bundleFor(language))?.list ?? ''), language);
}

export async function pickFor(saves: Saves, request: PickRequest): Promise<PickedWord | null> {
  const { language } = request.options;
  const pool = await poolFor(language);
  const record = loadRecord(saves);
  const pick = pickWord(pool, request, record.used[language] ?? [], Math.random);
  if (pick) saveRecord(saves, { ...record, used: { ...record.used, [language]: pick.used } });
  return pick;
}

/** Words for a match. They count as used from now on. */
export async function dealFor(
  saves: Saves,
  request: PickRequest,
  count: number,
  random: Random,
): Promise<DealtWords> {
  const { language } = request.options;
  const pool = await poolFor(language);
  const record = loadRecord(saves);
  const dealt = dealWords(pool, request, count, record.used[language] ?? [], random);
  saveRecord(saves, { ...record, used: { ...record.used, [language]: dealt.used } });
  return dealt;
}

/** The word for the player's calendar date. Null for a language without words. */
export async function dailyFor(
  saves: Saves,
  language: string,
): Promise<{ day: string; entry: DayEntry; isPlayed: boolean } | null> {
  const bundle = await bundleFor(language);
  if (!bundle) return null;
  const day = today();
  const entry = entryOn(parseSchedule(bundle.schedule), day);
  const record = loadRecord(saves);
  const known = record.days?.[language]?.[day];
  if (!known) saveRecord(saves, withDayBegun(record, language, day, offsetNow()));
  return { day, entry, isPlayed: known?.finish !== undefined };
}

/** Records a round that has just ended, and gives the line for its reveal. `daily` is null for a picked word. */
export function recordRound(saves: Saves, view: Facts, daily: DayPlayed | null, isNew: boolean): Message {
  if (isNew) {
    const record = loadRecord(saves);
    saveRecord(
      saves,
      daily ? withDayFinished(record, view, daily, offsetNow(), Date.now()) : recorded(record, view),
    );
  }
  return summaryOf(loadRecord(saves), view, daily?.day ?? null);
}
