import * as v from 'valibot';
import { SCENE_NAMES } from '../../canvas/picture.ts';
import { OPTIONS } from '../../game/schemas.ts';
import { LEVELS } from '../../words/levels.ts';
import type { Settings } from '../settings.ts';
import { load, save, type Format } from './shelf.ts';

const SETTINGS: Format<Partial<Settings>> = {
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
  save(SETTINGS, { ...loadSettings(), ...change });
}

export function loadSettings(): Partial<Settings> {
  return load(SETTINGS) ?? {};
}
