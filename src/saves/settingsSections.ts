// Settings that come back from elsewhere. They fill in only what this device has not chosen.
import * as v from 'valibot';
import type { Settings } from '../play/settings.ts';
import type { BackupSection } from './backup.ts';
import { loadSettings, saveSettings, SETTINGS } from './settings.ts';
import type { Saves } from './storage.ts';

type Choices = Partial<Settings>;

const isChosen = (value: unknown): boolean => [value ?? ''].flat().some((each) => each !== '');

export const settingsSection = (saves: Saves): BackupSection<Choices> => ({
  format: SETTINGS,
  load: () => [loadSettings(saves)],
  changes(mine, theirs) {
    const chosen = mine.flatMap((each) => Object.entries(each)).filter(([, value]) => isChosen(value));
    const isFree = ([field]: [string, unknown]): boolean => chosen.every(([other]) => other !== field);
    const free = theirs.map((each) => Object.entries(each).filter(isFree));
    return free.filter(({ length }) => length > 0).map((entries) => Object.fromEntries(entries));
  },
  save: (choices) => saveSettings(saves, choices),
});

/** The settings that were typed. The others take a moment to choose, and may suit only one device. */
export const namesSection = (saves: Saves): BackupSection<Choices> => ({
  ...settingsSection(saves),
  format: {
    version: 1,
    schema: v.union([v.strictObject({ teams: v.array(v.string()) }), v.strictObject({ name: v.string() })]),
    migrations: {},
  },
  load() {
    const { teams = [], name = '' } = loadSettings(saves);
    return [{ teams }, { name }].filter((choice) => Object.values(choice).some(isChosen));
  },
});
