import { checksum } from '../links/scramble.ts';

/** The same for equal data, in whatever order its keys are. */
export function checkOf(data: unknown): number {
  const sorted = (_: string, value: unknown): unknown =>
    value instanceof Object && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return checksum(new TextEncoder().encode(JSON.stringify(data, sorted)));
}
