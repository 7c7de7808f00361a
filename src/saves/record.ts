import * as v from 'valibot';
import { COUNT } from '../game/schemas.ts';
import { DATE } from '../words/days.ts';
import { mergeRecords } from '../words/mergeRecords.ts';
import { NO_RECORD, type PlayerRecord } from '../words/record.ts';
import type { BackupSection } from './backup.ts';
import { checkOf } from './check.ts';
import type { SaveFormat } from './envelope.ts';
import type { Place, Saves } from './storage.ts';

const TALLIES = v.record(
  v.string(),
  v.object({ played: COUNT, won: COUNT, spread: v.record(v.string(), COUNT) }),
);

/** No round has more misses and hints than this. */
const OVER_PAR = v.pipe(v.number(), v.integer(), v.minValue(-99), v.maxValue(99));

const FINISH = v.object({ at: v.number(), isWon: v.boolean(), overPar: v.optional(OVER_PAR) });

const DAYS = v.record(
  v.pipe(v.string(), v.regex(DATE)),
  v.object({ offset: v.number(), finish: v.optional(FINISH) }),
);

export const RECORD: SaveFormat<PlayerRecord> = {
  version: 1,
  // The last word used is the secret in play.
  isScrambled: true,
  schema: v.object({
    used: v.record(v.string(), v.array(v.string())),
    tallies: TALLIES,
    origin: v.optional(v.string()),
    restored: v.optional(v.record(v.string(), TALLIES)),
    days: v.optional(v.record(v.string(), DAYS)),
  }),
  migrations: {},
};

const PLACE: Place<PlayerRecord> = { area: 'device', key: 'hushword:record', format: RECORD };

/** Stands in while storage can't be written, so that words still don't repeat. */
const unsaved = new WeakMap<Saves, PlayerRecord>();

export function loadRecord(saves: Saves): PlayerRecord {
  const [waiting, stored] = [unsaved.get(saves), saves.load(PLACE)];
  // Storage may have come back meanwhile, or another tab may have found room.
  return waiting && stored ? mergeRecords(waiting, stored) : (waiting ?? stored ?? NO_RECORD);
}

export function saveRecord(saves: Saves, record: PlayerRecord): void {
  const named = withOrigin(saves, record);
  if (saves.save(PLACE, named)) unsaved.delete(saves);
  else unsaved.set(saves, named);
}

function withOrigin(saves: Saves, record: PlayerRecord): PlayerRecord {
  return { ...record, origin: record.origin ?? saves.newId() };
}

export const recordSection = (saves: Saves): BackupSection<PlayerRecord> => ({
  format: RECORD,
  load() {
    if (loadRecord(saves) === NO_RECORD) return [];
    // Rounds must not leave without an origin, or they could not be told apart when they come back.
    if (!loadRecord(saves).origin) saveRecord(saves, loadRecord(saves));
    return [loadRecord(saves)];
  },
  changes([mine = NO_RECORD], theirs) {
    const named = withOrigin(saves, mine);
    const merged = theirs.reduce(mergeRecords, named);
    const gist = ({ used, tallies, days = {} }: PlayerRecord): number => checkOf([used, tallies, days]);
    return gist(merged) === gist(named) ? [] : [merged];
  },
  save(record) {
    const isSaved = saves.save(PLACE, record);
    if (isSaved) unsaved.delete(saves);
    return isSaved;
  },
});
