import { findLanguage } from '../game/languages.ts';
import { parseOptions, type Options } from '../game/options.ts';
import type { Level } from '../words/levels.ts';

/** What a player has chosen on this device. The options are those that a new tab starts with. */
export interface Settings extends Options {
  /** The interface's language, apart from that of the words; '' to follow the browser. */
  readonly ui: string;
  readonly scheme: 'system' | 'light' | 'dark';
  /** A name from the canvas's table of scenes. */
  readonly scene: string;
  /** The one for a match over a list. */
  readonly listScene: string;
  readonly mask: boolean;
  /** A match has a mask of its own, as a room may be watching. */
  readonly matchMask: boolean;
  readonly sound: boolean;
  readonly level: Level;
  /** '' for any category. */
  readonly category: string;
  /** The best score of a run of picked words, by rule set. */
  readonly bestRuns: Readonly<Record<string, number>>;
  /** The names of the last match's players or teams, and the name on the last result sent. */
  readonly teams: readonly string[];
  readonly name: string;
}

export function defaultSettings(browserLanguages: readonly string[]): Settings {
  const language = browserLanguages.map(findLanguage).find((code) => code !== null);
  return {
    ...parseOptions({ language }),
    ui: '',
    scheme: 'system',
    scene: 'gallows',
    listScene: 'balloons',
    mask: false,
    matchMask: true,
    sound: false,
    level: 'easy',
    category: '',
    bestRuns: {},
    teams: [],
    name: '',
  };
}
