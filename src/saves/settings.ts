import * as v from 'valibot';
import { COUNT, OPTIONS } from '../game/schemas.ts';
import { LEVELS } from '../words/levels.ts';
import type { Settings } from '../play/settings.ts';
import type { SaveFormat } from './envelope.ts';
import type { Place, Saves } from './storage.ts';

/** Only what the player has chosen, so that a default can still change. */
export const SETTINGS: SaveFormat<Partial<Settings>> = {
  version: 1,
  schema: v.partial(
    v.object({
      ...OPTIONS.entries,
      ui: v.union([v.literal(''), OPTIONS.entries.language]),
      scheme: v.picklist(['system', 'light', 'dark']),
      scene: v.string(),
      listScene: v.string(),
      mask: v.boolean(),
      matchMask: v.boolean(),
      sound: v.boolean(),
      level: v.picklist(LEVELS),
      category: v.string(),
      bestRuns: v.record(v.string(), COUNT),
      teams: v.array(v.string()),
      name: v.string(),
    }),
  ),
  migrations: {},
};

const PLACE: Place<Partial<Settings>> = { area: 'device', key: 'hushword:settings', format: SETTINGS };

export function loadSettings(saves: Saves): Partial<Settings> {
  return saves.load(PLACE) ?? {};
}

/** Saves only what changed, over whatever another tab has chosen meanwhile. False if the device would not take it. */
export function saveSettings(saves: Saves, change: Partial<Settings>): boolean {
  return saves.save(PLACE, { ...loadSettings(saves), ...change });
}
