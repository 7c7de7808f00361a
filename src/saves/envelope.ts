// A save as text: its version, and its data. docs/formats.md gives the formats.
import * as v from 'valibot';
import { migrate, type Format } from '../game/format.ts';
import { scramble, unscramble } from '../links/scramble.ts';

export interface SaveFormat<Data> extends Format<Data> {
  /** For what holds a secret. */
  readonly isScrambled?: true;
}

export type SaveProblem = 'damaged' | 'newer';

const ENVELOPE = v.object({ version: v.number(), data: v.unknown() });

/** A watched save has a second key beside it for as long as it is up to date. */
export function isWatched(text: string): boolean {
  return text.endsWith(',"watched":true}');
}

export function makeSave<Data>({ version, isScrambled }: SaveFormat<Data>, plain: Data): string {
  const data = isScrambled ? scramble(new TextEncoder().encode(JSON.stringify(plain))) : plain;
  return JSON.stringify({ version, data, watched: true });
}

export function parseSave<Data>(format: SaveFormat<Data>, text: string): { data: Data } | SaveProblem {
  try {
    const { version, data } = v.parse(ENVELOPE, JSON.parse(text));
    if (version > format.version) return 'newer';
    const plain: unknown = format.isScrambled
      ? JSON.parse(new TextDecoder().decode(unscramble(String(data)) ?? undefined))
      : data;
    return { data: migrate(format, version, plain) };
  } catch {
    return 'damaged';
  }
}
