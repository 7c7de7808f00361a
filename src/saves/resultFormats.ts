import * as v from 'valibot';
import { ENTRY, OPTIONS } from '../game/schemas.ts';
import { parseHomework } from '../links/homework.ts';
import type { SentList } from '../homework/matching.ts';
import type { SaveFormat } from './envelope.ts';

export const SENT_LIST: SaveFormat<SentList> = {
  version: 1,
  schema: v.object({
    name: v.string(),
    options: OPTIONS,
    entries: v.array(ENTRY),
    isSpoken: v.optional(v.boolean()),
    source: v.optional(v.object({ id: v.string(), fingerprint: v.string() })),
  }),
  migrations: {},
};

/** Results are kept as their links' fragments, which are small and carry a version of their own. */
export const RESULTS: SaveFormat<readonly string[]> = {
  version: 1,
  schema: v.array(
    v.pipe(
      v.string(),
      v.check((fragment) => parseHomework(fragment) !== 'damaged'),
    ),
  ),
  migrations: {},
};

/** One list's results. Each is checked as it is read, so that a damaged one costs no other. */
export const BUNDLE: SaveFormat<readonly string[]> = {
  version: 1,
  schema: v.array(v.string()),
  migrations: {},
};
