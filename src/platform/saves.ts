// Versioned saving. It never writes over what it could not read, and it reports failed writes.
import { message, type Message } from '../messages/message.ts';
import { makeSave, parseSave, type SaveFormat } from './format.ts';

/** `localStorage` in the page, and a Map in tests. Any call may throw. */
export interface KeyStore {
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
  keys(): string[];
  /** Hears of another tab's changes. The key is null when all was cleared. */
  onChange(listener: (key: string | null) => void): void;
}

export interface Surroundings {
  readonly device: KeyStore;
  /** Lasts only as long as its tab. */
  readonly tab: KeyStore;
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

/** A save that could not be read, as it was found. */
export interface SetAside {
  readonly key: string;
  readonly time: number;
  readonly text: string;
}

/** Starts the key of a save that could not be read. Its old key and the time follow. */
const ASIDE = 'set-aside:';

const asideKey = ({ key, time }: SetAside): string => `${ASIDE}${key}:${time}`;

/** What a notice calls a save: `hushword:list:1` is a list. */
const nameSave = (key: string): string =>
  (key.split(':')[1] ?? '')
    .replace(/^(game|tab|play.*|match-words)$/, 'round')
    .replace(/result.*|sent/, 'homework');

export class Saves {
  readonly now: () => number;
  readonly newId: () => string;
  readonly #areas: Pick<Surroundings, Address['area']>;
  /** What was last read at each key, so that reading it again costs no parsing. */
  readonly #parsed = new Map<string, { text: string; format: unknown; data: unknown }>();
  /** What was set aside before, and has not been tried with this version yet. */
  #untried: SetAside[];
  /** By key, what is unreadable and found no room to be moved. */
  readonly #stuck = new Map<string, SetAside>();
  /** Keys whose last read failed, so that whoever saves next does not know what is there. */
  readonly #unseen = new Set<string>();
  /** Keys whose last write failed. */
  readonly #failing = new Set<string>();
  readonly #unreported: Message[] = [];
  readonly #listeners: ((key: string | null, isOwn: boolean) => void)[] = [];
  #report = (problem: Message): void => void this.#unreported.push(problem);
  #onMended = (): void => undefined;
  #hasWarned = false;

  constructor({ device, tab, now, newId }: Surroundings) {
    this.#areas = { device, tab };
    this.now = now;
    this.newId = newId;
    this.#untried = this.setAside();
    device.onChange((key) => this.#changed(key, false));
  }

  /** `mended` is called when saving works again. */
  onProblem(listener: (problem: Message) => void, mended: () => void): void {
    this.#report = listener;
    this.#onMended = mended;
    this.#unreported.splice(0).forEach(listener);
  }

  /** Hears of each change to a key that starts so, in this tab or another. The key is null when all was cleared. */
  onChange(prefix: string, listener: (key: string | null, isOwn: boolean) => void): void {
    this.#listeners.push((key, isOwn) => (key?.startsWith(prefix) ?? true) && listener(key, isOwn));
  }

  /** What was saved, or null. Anything unreadable is set aside with a notice. */
  load<Data>(place: Place<Data>): Data | null {
    this.#bringBack(place);
    const { area, key, format } = place;
    const found = this.#attempt(() => ({ text: this.#areas[area].get(key) }));
    if (!found) {
      this.#unseen.add(key);
      return null;
    }
    const { text } = found;
    const stuck = this.#stuck.get(key);
    this.#unseen.delete(key);
    this.#stuck.delete(key);
    if (text === null) return null;
    const known = this.#parsed.get(key);
    if (known?.text === text && known.format === format) return known.data as Data;
    const reading = parseSave(format, text);
    if (typeof reading !== 'string') {
      this.#parsed.set(key, { text, format, data: reading.data });
      return reading.data;
    }
    const item = stuck?.text === text ? stuck : { key, text, time: this.now() };
    this.#stuck.set(key, item);
    if (this.#copyAside(item)) this.remove(place);
    if (item !== stuck) this.#report(message(`storage.${reading}`, { what: nameSave(key) }));
    return null;
  }

  /** All that `load` might give, with what waits to come back. It moves nothing, and judges nothing. */
  peek<Data>({ area, key, format }: Place<Data>): Data[] {
    const waiting = this.#untried.filter((item) => item.key === key).map(({ text }) => text);
    return [this.#attempt(() => this.#areas[area].get(key)) ?? '', ...waiting].flatMap((text) => {
      const reading = parseSave(format, text);
      return typeof reading === 'string' ? [] : [reading.data];
    });
  }

  /** False, with a notice, if the device would not take it. */
  save<Data>(place: Place<Data>, data: Data): boolean {
    const { area, key, format } = place;
    const write = (): void => this.#areas[area].set(key, makeSave(format, data));
    const isInDoubt = (): boolean => this.#stuck.has(key) || this.#unseen.has(key);
    // The caller has not seen what is there, so the key must prove to be empty.
    const isUnsafe = isInDoubt() && (this.load(place) !== null || isInDoubt());
    if (isUnsafe || this.#attempt(write) === null) {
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
    this.#parsed.delete(key);
    this.#stuck.delete(key);
    this.#changed(key, true);
    return true;
  }

  has(area: Address['area'], key: string): boolean {
    return this.#attempt(() => this.#areas[area].get(key)) !== null;
  }

  /** What follows the prefix in each key that has it. */
  idsUnder(prefix: string): string[] {
    const keys = new Set([...this.#keys(), ...this.#untried.map(({ key }) => key)]);
    return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  /** All that could not be read, whether or not there was room to move it. */
  setAside(): SetAside[] {
    const moved = this.#keys().flatMap((stored) => {
      const [, key, time] = /^set-aside:(.*):(\d{1,14})$/s.exec(stored) ?? [];
      const text = key && this.#attempt(() => this.#areas.device.get(stored));
      return key && typeof text === 'string' ? { key, time: Number(time), text } : [];
    });
    return [...moved, ...this.#stuck.values()];
  }

  /** Takes in what another device set aside. It is tried when its key is next read. */
  putAside(item: SetAside): boolean {
    const copy = this.#copyAside(item);
    if (copy) this.#untried.push(copy);
    return copy !== null;
  }

  isBlocked(): boolean {
    return this.#attempt(() => this.#areas.device.keys()) === null;
  }

  /** Keeps it once, and never in the place of another. Gives it as it is stored, or null if that failed. */
  #copyAside(item: SetAside): SetAside | null {
    const { device } = this.#areas;
    return this.#attempt(() => {
      const prefix = `${ASIDE}${item.key}:`;
      const taken = device.keys().filter((key) => key.startsWith(prefix));
      const same = taken.find((key) => device.get(key) === item.text);
      if (same) return { ...item, time: Number(same.slice(prefix.length)) };
      let { time } = item;
      while (taken.includes(prefix + time)) time++;
      device.set(prefix + time, item.text);
      return { ...item, time };
    });
  }

  /** Restores what a newer version wrote, once this one can read it. What was saved meanwhile is merged with it. */
  #bringBack<Data>(place: Place<Data>): void {
    const { key, format } = place;
    const items = this.#untried.filter((item) => item.key === key);
    if (items.length > 0) this.#untried = this.#untried.filter((item) => item.key !== key);
    for (const item of items) {
      const reading = parseSave(format, item.text);
      if (typeof reading === 'string') continue;
      const current = this.load(place);
      const whole = current === null ? reading.data : format.merge?.(current, reading.data);
      if (whole !== undefined && this.save(place, whole)) {
        this.remove({ area: 'device', key: asideKey(item) });
      }
    }
  }

  #keys(): string[] {
    return this.#attempt(() => this.#areas.device.keys()) ?? [];
  }

  #changed(key: string | null, isOwn: boolean): void {
    for (const listener of this.#listeners) listener(key, isOwn);
  }

  /** Runs something that touches storage. If that is blocked or full, says so once and gives null. */
  #attempt<Result>(work: () => Result): Result | null {
    try {
      return work();
    } catch {
      if (!this.#hasWarned) {
        this.#hasWarned = true;
        this.#report(message('storage.unavailable'));
      }
      return null;
    }
  }
}
