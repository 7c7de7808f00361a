import * as v from 'valibot';
import type { Entry } from '../../game/game.ts';
import { ENTRY, OPTIONS } from '../../game/schemas.ts';
import type { SaveFormat } from './envelope.ts';

export interface WordList {
  readonly id: string;
  readonly name: string;
  readonly language: string;
  readonly entries: readonly Entry[];
}

export const WORD_LIST: SaveFormat<WordList> = {
  version: 1,
  schema: v.object({
    id: v.string(),
    name: v.string(),
    language: OPTIONS.entries.language,
    entries: v.array(ENTRY),
  }),
  migrations: {},
};
