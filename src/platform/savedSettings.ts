import { SETTINGS } from '../play/saves/settings.ts';
import type { Settings } from '../play/settings.ts';
import { load, save, type Place } from './storage.ts';

const PLACE: Place<Partial<Settings>> = { area: 'localStorage', key: 'hushword:settings', format: SETTINGS };

/** Saves only what changed, over whatever another tab has chosen meanwhile. */
export function saveSettings(change: Partial<Settings>): void {
  save(PLACE, { ...loadSettings(), ...change });
}

export function loadSettings(): Partial<Settings> {
  return load(PLACE) ?? {};
}
