// What a player has chosen on this device.
import * as v from 'valibot';
import { findLanguage } from '../game/letters/languages.ts';
import { parseOptions, type Options } from '../game/options.ts';
import { OPTIONS } from '../game/schemas.ts';
import type { Place, Saves } from '../platform/saves.ts';

/** The pictures of the lives. Each is drawn by a file in canvas/scenes/. */
export const SCENES = ['gallows', 'balloons'] as const;

export const SCHEMES = ['system', 'light', 'dark'] as const;

/** The options are those that a new tab starts with. */
export interface Settings extends Options {
  /** The interface's language, which may differ from the words'. '' follows the browser. */
  readonly ui: string;
  readonly scheme: (typeof SCHEMES)[number];
  readonly scene: string;
  readonly mask: boolean;
  readonly sound: boolean;
  readonly name: string;
  /** A feature keeps its own settings here too, and reads them with its own schema. */
  readonly [other: string]: unknown;
}

/** Only what the player has chosen is saved, so that a default can still change. */
export const SETTINGS: Place<Partial<Settings>> = {
  area: 'device',
  key: 'hushword:settings',
  format: {
    version: 1,
    schema: v.partial(
      v.looseObject({
        ...OPTIONS.entries,
        ui: v.union([v.literal(''), OPTIONS.entries.language]),
        scheme: v.picklist(SCHEMES),
        scene: v.string(),
        mask: v.boolean(),
        sound: v.boolean(),
        name: v.string(),
      }),
    ),
    migrations: {},
    merge: (mine, theirs) => ({ ...theirs, ...mine }),
  },
};

export function defaultSettings(browserLanguages: readonly string[]): Settings {
  const language = browserLanguages.map(findLanguage).find((code) => code !== null);
  const options = parseOptions({ language });
  return { ...options, ui: '', scheme: 'system', scene: SCENES[0], mask: false, sound: false, name: '' };
}

export function loadSettings(saves: Saves): Partial<Settings> {
  return saves.load(SETTINGS) ?? {};
}

/** Saves only the change, so that another tab's choices stay. False if storage is full or blocked. */
export function saveSettings(saves: Saves, change: Partial<Settings>): boolean {
  return saves.save(SETTINGS, { ...loadSettings(saves), ...change });
}
