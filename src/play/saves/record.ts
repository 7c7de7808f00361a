import * as v from 'valibot';
import { COUNT } from '../../game/schemas.ts';
import type { PlayerRecord } from '../../words/record.ts';
import type { SaveFormat } from './envelope.ts';

export const RECORD: SaveFormat<PlayerRecord> = {
  version: 1,
  // The last word used is the secret in play.
  isScrambled: true,
  schema: v.object({
    used: v.record(v.string(), v.array(v.string())),
    tallies: v.record(
      v.string(),
      v.object({ played: COUNT, won: COUNT, spread: v.record(v.string(), COUNT) }),
    ),
  }),
  migrations: {},
};
