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

/** A save that could not be read, as it was found. */
export interface SetAside {
  readonly key: string;
  readonly time: number;
  readonly text: string;
}

export const setAsideKey = ({ key, time }: SetAside): string => `${SET_ASIDE_PREFIX}${key}:${time}`;

const isSame = (one: SetAside, other: SetAside): boolean => one.key === other.key && one.text === other.text;

/** Is there while a save is up to date. Removing it needs no room, so that works even when storage is full. */
const tokenOf = (key: string): string => `fresh:${key}`;

/** What a notice calls a save: `hushword:list:1` is a list. */
export const about = (key: string): { what: string } => ({
  what: (key.split(':')[1] ?? '').replace(/play.*|match-words/, 'round').replace(/result.*|sent/, 'homework'),
});

export class Saves {
  readonly now: () => number;
  readonly newId: () => string;
  readonly #areas: Pick<Surroundings, Address['area']>;
  /** By key, what is unreadable and could not be moved to safety. */
  readonly #stuck = new Map<string, Address & SetAside>();
  /** Keys whose last load failed, so that whoever saves next does not know what is there. */
  readonly #unseen = new Set<string>();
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
    const found = this.#attempt(() => ({ text: this.#areas[area].get(key) }));
    if (!found) {
      this.#unseen.add(key);
      return null;
    }
    const [{ text }, stuck] = [found, this.#stuck.get(key)];
    this.#unseen.delete(key);
    this.#stuck.delete(key);
    if (text === null) return null;
    const reading = parseSave(format, text);
    if (typeof reading !== 'string') return reading.data;

    const item = { area, key, text, time: stuck?.time ?? this.now() };
    this.#stuck.set(key, item);
    if (this.putAside(item)) this.remove(item);
    if (!stuck) this.#report(message(`storage.${reading}`, about(key)));
    return null;
  }

  /** False, with a notice, if the device would not take it. */
  save<Data>(place: Place<Data>, data: Data): boolean {
    const { area, key, format } = place;
    const isInDoubt = (): boolean => this.#stuck.has(key) || this.#unseen.has(key);
    if (isInDoubt() && (this.load(place) !== null || isInDoubt())) return false;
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
    this.#stuck.delete(key);
    this.markOutOfDate({ area, key });
    this.#changed(key, true);
    return true;
  }

  /** All that could not be read, whether or not there was room to move it. */
  setAside(): SetAside[] {
    const moved = this.idsUnder(SET_ASIDE_PREFIX).flatMap((id) => {
      const [, key, time] = /^(.*):(\d{1,14})$/s.exec(id) ?? [];
      const text = this.#attempt(() => this.#areas.device.get(SET_ASIDE_PREFIX + id));
      return key && text !== null ? { key, time: Number(time), text } : [];
    });
    const stuck = [...this.#stuck.values()].map(({ key, time, text }) => ({ key, time, text }));
    return [...moved, ...stuck.filter((item) => !moved.some((other) => isSame(item, other)))];
  }

  /** Keeps it once, and never in the place of another. */
  putAside(item: SetAside): boolean {
    const { device } = this.#areas;
    const isKept = this.#attempt(() => {
      const keys = device.keys().filter((key) => key.startsWith(`${SET_ASIDE_PREFIX}${item.key}:`));
      if (keys.some((key) => device.get(key) === item.text)) return true;
      let { time } = item;
      while (keys.includes(setAsideKey({ ...item, time }))) time++;
      device.set(setAsideKey({ ...item, time }), item.text);
      return true;
    });
    if (isKept) this.#changed(setAsideKey(item), true);
    return isKept ?? false;
  }

  /** Deletes what was set aside. False if it is still there. */
  discard(item: SetAside): boolean {
    const stuck = this.#stuck.get(item.key);
    // Another tab may have moved it since, and saved something new under its key.
    const isThere = stuck && this.#attempt(() => this.#areas[stuck.area].get(item.key)) === item.text;
    if (isThere && !this.remove(stuck)) return false;
    if (stuck?.text === item.text) this.#stuck.delete(item.key);
    return this.remove({ area: 'device', key: setAsideKey(item) });
  }

  isBlocked(): boolean {
    return this.#attempt(() => this.#areas.device.keys()) === null;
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
        // Results are never written over, so they have no last change to miss, and there may be thousands.
        if (fresh.has(key) || key.startsWith('hushword:result')) continue;
        if (!isWatched(this.#attempt(() => storage.get(key)) ?? '')) continue;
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
