// Versioned saving that never overwrites what it could not read, and owns up to what it could not write.
import { message, type Message } from '../messages/message.ts';
import { isWatched, makeSave, parseSave, type SaveFormat } from '../play/saves/envelope.ts';

/** `sessionStorage` belongs to one tab; `localStorage` to the device. */
export type Area = 'localStorage' | 'sessionStorage';

export interface Place<Data> {
  readonly area: Area;
  readonly key: string;
  readonly format: SaveFormat<Data>;
}

/** Is there while a save is up to date. Removing it needs no room, so that works even when storage is full. */
const tokenOf = (key: string): string => `fresh:${key}`;

/** What a notice calls a save: `hushword:list:1` is a list. */
const about = (key: string): { what: string } => ({
  what: (key.split(':')[1] ?? '').replace(/play.*|match-words/, 'round'),
});

/** Keys whose unreadable contents could not be moved to safety. */
const untouchable = new Set<string>();
/** Keys whose last save failed. */
const failing = new Set<string>();
const unreported: Message[] = [];
let report = (problem: Message): void => void unreported.push(problem);
let hasWarned = false;

let onMended = (): void => undefined;

/** `mended` is called when saving works again. */
export function onStorageProblem(listener: (problem: Message) => void, mended: () => void): void {
  [report, onMended] = [listener, mended];
  unreported.splice(0).forEach(listener);
}

/** What was saved, or null. Anything unreadable is set aside with a notice. */
export function load<Data>({ area, key, format }: Place<Data>): Data | null {
  const text = attempt(() => window[area].getItem(key));
  if (text === null || untouchable.has(key)) return null;
  const reading = parseSave(format, text);
  if (typeof reading !== 'string') return reading.data;

  const isMoved = attempt(() => {
    localStorage.setItem(`set-aside:${key}:${Date.now()}`, text);
    return remove({ area, key });
  });
  if (!isMoved) untouchable.add(key);
  report(message(`storage.${reading}`, about(key)));
  return null;
}

/** False, with a notice, if the device would not take it. */
export function save<Data>({ area, key, format }: Place<Data>, data: Data): boolean {
  if (untouchable.has(key)) return false;
  const isSaved = attempt(() => {
    window[area].setItem(tokenOf(key), '');
    window[area].setItem(key, makeSave(format, data));
    return true;
  });
  if (!isSaved) {
    markOutOfDate({ area, key });
    failing.add(key);
  } else if (failing.delete(key) && failing.size === 0) {
    hasWarned = false;
    onMended();
  }
  return isSaved ?? false;
}

export function remove({ area, key }: Omit<Place<unknown>, 'format'>): boolean {
  attempt(() => window[area].removeItem(key));
  return markOutOfDate({ area, key });
}

export function markOutOfDate({ area, key }: Omit<Place<unknown>, 'format'>): boolean {
  return attempt(() => window[area].removeItem(tokenOf(key))) !== null;
}

/** What follows the prefix in each key that has it. */
export function idsUnder(prefix: string, area: Area = 'localStorage'): string[] {
  const keys = attempt(() => Object.keys(window[area])) ?? [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** Says, once, which saves missed their last change. */
export function reportOutOfDate(): void {
  for (const area of ['localStorage', 'sessionStorage'] as const) {
    for (const key of idsUnder('hushword:', area).map((id) => `hushword:${id}`)) {
      if (window[area].getItem(tokenOf(key)) !== null || !isWatched(window[area].getItem(key) ?? '')) {
        continue;
      }
      reportStale(key);
      attempt(() => window[area].setItem(tokenOf(key), ''));
    }
  }
}

export function reportStale(key: string): void {
  report(message('storage.outOfDate', about(key)));
}

/** Sorts by age. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** Runs something that touches storage. If that is blocked or full, says so once and gives null. */
function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    if (!hasWarned) report(message('storage.unavailable'));
    hasWarned = true;
    return null;
  }
}
