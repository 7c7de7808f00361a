import { findLanguage } from '../game/languages.ts';
import { parseOptions, type Options } from '../game/options.ts';
import type { Level } from '../words/levels.ts';

export const SCENE_NAMES = ['gallows', 'balloons'] as const;
export type SceneName = (typeof SCENE_NAMES)[number];

/** What a player has chosen on this device. The options are those that a new tab starts with. */
export interface Settings extends Options {
  readonly scheme: 'system' | 'light' | 'dark';
  readonly scene: SceneName;
  readonly mask: boolean;
  readonly level: Level;
  /** '' for any category. */
  readonly category: string;
}

export function defaultSettings(browserLanguages: readonly string[]): Settings {
  const language = browserLanguages.map(findLanguage).find((code) => code !== null);
  return {
    ...parseOptions({ language }),
    scheme: 'system',
    scene: 'gallows',
    mask: false,
    level: 'easy',
    category: '',
  };
}
