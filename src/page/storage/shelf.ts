// Versioned saving that never overwrites what it could not read.
import * as v from 'valibot';
import { scramble, unscramble } from '../../links/scramble.ts';
import { notify } from '../notices.ts';

export interface Format<Data> {
  readonly key: string;
  /** What a notice calls it. */
  readonly name: string;
  readonly version: number;
  /** `sessionStorage` belongs to one tab; `localStorage` to the device. */
  readonly area: 'localStorage' | 'sessionStorage';
  readonly schema: v.GenericSchema<unknown, Data>;
  readonly scrambled?: boolean;
}

const ENVELOPE = v.object({ version: v.number(), data: v.unknown() });

/** Keys whose unreadable contents could not be moved to safety. */
const untouchable = new Set<string>();
let hasWarned = false;

/** What was saved, or null. Anything unreadable is set aside with a notice. */
export function load<Data>(format: Format<Data>): Data | null {
  const text = attempt(() => window[format.area].getItem(format.key));
  if (text === null || untouchable.has(format.key)) return null;
  const reading = read(text, format);
  if (typeof reading !== 'string') return reading.data;

  const isMoved = attempt(() => {
    localStorage.setItem(`set-aside:${format.key}:${Date.now()}`, text);
    window[format.area].removeItem(format.key);
    return true;
  });
  if (!isMoved) untouchable.add(format.key);
  notify(`Your saved ${format.name} ${reading}, so it was set aside. It has not been deleted.`);
  return null;
}

/** False, with a notice, if the device would not take it. */
export function save<Data>({ key, version, area, scrambled }: Format<Data>, plain: Data): boolean {
  if (untouchable.has(key)) return false;
  const data = scrambled ? scramble(new TextEncoder().encode(JSON.stringify(plain))) : plain;
  const isSaved = attempt(() => {
    window[area].setItem(key, JSON.stringify({ version, data }));
    return true;
  });
  return isSaved ?? false;
}

/** Runs something that touches storage. If that is blocked or full, says so once and gives null. */
export function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    if (!hasWarned) notify("Hushword can't save here: storage is blocked or full. You can still play.");
    hasWarned = true;
    return null;
  }
}

function read<Data>(
  text: string,
  format: Format<Data>,
): { data: Data } | 'is damaged' | 'is from a newer version' {
  try {
    const { version, data } = v.parse(ENVELOPE, JSON.parse(text));
    if (version > format.version) return 'is from a newer version';
    const plain: unknown = format.scrambled
      ? JSON.parse(new TextDecoder().decode(unscramble(String(data)) ?? undefined))
      : data;
    return { data: v.parse(format.schema, plain) };
  } catch {
    return 'is damaged';
  }
}
