import * as v from 'valibot';
import { scramble, unscramble } from './scramble.ts';

/** The shape of something that outlives a release: a save or a link. */
export interface Format<Data> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Data>;
  /** By older version: the step from it to the next. Every version ever released has one. */
  readonly migrations: Readonly<Record<number, (older: unknown) => unknown>>;
}

/** Brings data of any released version up to date. Throws for data that is damaged. */
export function migrate<Data>(format: Format<Data>, version: number, data: unknown): Data {
  if (version === format.version) return v.parse(format.schema, data);
  const step = format.migrations[version];
  if (!step) throw new RangeError(`There is no version ${version}`);
  return migrate(format, version + 1, step(data));
}

export interface SaveFormat<Data> extends Format<Data> {
  /** For what holds a secret. */
  readonly isScrambled?: true;
  /** Joins two saves of one key, so that neither is lost. */
  merge?(mine: Data, theirs: Data): Data;
}

/** A format that has had only one version. */
export function firstVersion<Data>(schema: v.GenericSchema<unknown, Data>): SaveFormat<Data> {
  return { version: 1, schema, migrations: {} };
}

export type SaveProblem = 'damaged' | 'newer';

const ENVELOPE = v.object({ version: v.number(), data: v.unknown() });

export function makeSave<Data>({ version, isScrambled }: SaveFormat<Data>, plain: Data): string {
  const data = isScrambled ? scramble(new TextEncoder().encode(JSON.stringify(plain))) : plain;
  return JSON.stringify({ version, data });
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
