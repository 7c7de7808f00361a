// Versioned saving that never overwrites what it could not read, and owns up to what it could not write.
import { message, type Message } from '../messages/message.ts';
import { isWatched, makeSave, parseSave, type SaveFormat } from './envelope.ts';

/** `localStorage` in the page, and a Map in tests. Any call may throw. */
export interface Storage {
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
  keys(): string[];
  /** Hears of another tab's changes. The key is null when all was cleared. */
  onChange(listener: (key: string | null) => void): void;
}

export interface Surroundings {
  readonly device: Storage;
  /** Lasts only as long as its tab. */
  readonly tab: Storage;
  /** In milliseconds. */
  readonly now: () => number;
  /** A later one sorts after an earlier one. */
  readonly newId: () => string;
}

export interface Address {
  readonly area: 'device' | 'tab';
  readonly key: string;
}

export interface Place<Data> extends Address {
  readonly format: SaveFormat<Data>;
}

/** Starts the key of a save that could not be read. Its old key and the time follow. */
export const SET_ASIDE_PREFIX = 'set-aside:';

/** Is there while a save is up to date. Removing it needs no room, so that works even when storage is full. */
const tokenOf = (key: string): string => `fresh:${key}`;

/** What a notice calls a save: `hushword:list:1` is a list. */
const about = (key: string): { what: string } => ({
  what: (key.split(':')[1] ?? '').replace(/play.*|match-words/, 'round'),
});

export class Saves {
  readonly now: () => number;
  readonly newId: () => string;
  readonly #areas: Pick<Surroundings, Address['area']>;
  /** Keys whose unreadable contents could not be moved to safety. */
  readonly #untouchable = new Set<string>();
  /** Keys whose last save failed. */
  readonly #failing = new Set<string>();
  readonly #unreported: Message[] = [];
  readonly #listeners: ((key: string | null, isOwn: boolean) => void)[] = [];
  #report = (problem: Message): void => void this.#unreported.push(problem);
  #onMended = (): void => undefined;
  #hasWarned = false;

  constructor({ device, tab, now, newId }: Surroundings) {
    [this.#areas, this.now, this.newId] = [{ device, tab }, now, newId];
    device.onChange((key) => this.#changed(key, false));
  }

  /** `mended` is called when saving works again. */
  onProblem(listener: (problem: Message) => void, mended: () => void): void {
    [this.#report, this.#onMended] = [listener, mended];
    this.#unreported.splice(0).forEach(listener);
  }

  /** Hears of each change to a key that starts so, in this tab or another. The key is null when all was cleared. */
  onChange(prefix: string, listener: (key: string | null, isOwn: boolean) => void): void {
    this.#listeners.push((key, isOwn) => (key?.startsWith(prefix) ?? true) && listener(key, isOwn));
  }

  /** What was saved, or null. Anything unreadable is set aside with a notice. */
  load<Data>({ area, key, format }: Place<Data>): Data | null {
    const text = this.#attempt(() => this.#areas[area].get(key));
    if (text === null || this.#untouchable.has(key)) return null;
    const reading = parseSave(format, text);
    if (typeof reading !== 'string') return reading.data;

    const isMoved = this.#attempt(() => {
      this.#areas.device.set(`set-aside:${key}:${this.now()}`, text);
      return this.remove({ area, key });
    });
    if (!isMoved) this.#untouchable.add(key);
    this.#report(message(`storage.${reading}`, about(key)));
    return null;
  }

  /** False, with a notice, if the device would not take it. */
  save<Data>({ area, key, format }: Place<Data>, data: Data): boolean {
    if (this.#untouchable.has(key)) return false;
    const isSaved = this.#attempt(() => {
      this.#areas[area].set(tokenOf(key), '');
      this.#areas[area].set(key, makeSave(format, data));
      return true;
    });
    if (!isSaved) {
      this.markOutOfDate({ area, key });
      this.#failing.add(key);
      return false;
    }
    if (this.#failing.delete(key) && this.#failing.size === 0) {
      this.#hasWarned = false;
      this.#onMended();
    }
    this.#changed(key, true);
    return true;
  }

  /** False if it is still there. */
  remove({ area, key }: Address): boolean {
    if (this.#attempt(() => this.#areas[area].remove(key)) === null) return false;
    this.markOutOfDate({ area, key });
    this.#changed(key, true);
    return true;
  }

  markOutOfDate({ area, key }: Address): void {
    this.#attempt(() => this.#areas[area].remove(tokenOf(key)));
  }

  /** What follows the prefix in each key that has it. */
  idsUnder(prefix: string, area: Address['area'] = 'device'): string[] {
    const keys = this.#attempt(() => this.#areas[area].keys()) ?? [];
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  /** Says, once, which saves missed their last change. */
  reportOutOfDate(): void {
    for (const area of ['device', 'tab'] as const) {
      const storage = this.#areas[area];
      const fresh = new Set(this.idsUnder(tokenOf(''), area));
      for (const key of this.idsUnder('hushword:', area).map((id) => `hushword:${id}`)) {
        if (fresh.has(key) || !isWatched(this.#attempt(() => storage.get(key)) ?? '')) continue;
        this.reportStale(key);
        this.#attempt(() => storage.set(tokenOf(key), ''));
      }
    }
  }

  reportStale(key: string): void {
    this.#report(message('storage.outOfDate', about(key)));
  }

  #changed(key: string | null, isOwn: boolean): void {
    for (const listener of this.#listeners) listener(key, isOwn);
  }

  /** Runs something that touches storage. If that is blocked or full, says so once and gives null. */
  #attempt<Result>(work: () => Result): Result | null {
    try {
      return work();
    } catch {
      if (!this.#hasWarned) this.#report(message('storage.unavailable'));
      this.#hasWarned = true;
      return null;
    }
  }
}
