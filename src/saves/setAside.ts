// The saves that could not be read, and were moved out of the way.
import { SET_ASIDE_PREFIX, type Saves } from './storage.ts';

export function setAsideCount(saves: Saves): number {
  return saves.idsUnder(SET_ASIDE_PREFIX).length;
}
