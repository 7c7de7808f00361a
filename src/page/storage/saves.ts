// The round and the settings. docs/formats.md describes both.
import * as v from 'valibot';
import { SCENE_NAMES } from '../../canvas/picture.ts';
import { GAME, MATCH, OPTIONS } from '../../game/schemas.ts';
import { LEVELS } from '../../words/levels.ts';
import type { Session } from '../session.ts';
import type { Settings } from '../settings.ts';
import { load, save, type Format } from './shelf.ts';

interface SavedRound {
  readonly session: Session;
  /** The URL's query at the time, so that a reload is told from a new address. */
  readonly query: string;
}

const COMPUTER = v.union([
  v.object({ seat: v.literal('guesses') }),
  v.object({ seat: v.literal('picks'), label: v.string(), candidates: v.nullable(v.array(v.string())) }),
]);

export const ROUND: Format<SavedRound> = {
  key: 'hushword:round',
  name: 'round',
  version: 1,
  // Each tab has its own, so that two tabs can't spoil each other's rounds.
  area: 'sessionStorage',
  scrambled: true,
  schema: v.object({
    session: v.object({ game: GAME, match: v.nullable(MATCH), computer: v.nullable(COMPUTER) }),
    query: v.string(),
  }),
};

export const SETTINGS: Format<Partial<Settings>> = {
  key: 'hushword:settings',
  name: 'choice of settings',
  version: 1,
  area: 'localStorage',
  schema: v.partial(
    v.object({
      ...OPTIONS.entries,
      scheme: v.picklist(['system', 'light', 'dark']),
      scene: v.picklist(SCENE_NAMES),
      mask: v.boolean(),
      level: v.picklist(LEVELS),
      category: v.string(),
    }),
  ),
};

/** Saves only what changed, over whatever another tab has chosen meanwhile. */
export function saveSettings(change: Partial<Settings>): void {
  save(SETTINGS, { ...load(SETTINGS), ...change });
}
