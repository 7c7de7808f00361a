import * as v from 'valibot';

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
