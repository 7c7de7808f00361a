// The library's `hushword/lists` entry.
import type { Entry } from '../game/index.ts';
import { readSource, type Choices } from './reading.ts';
import type { Skipped } from './row.ts';
import { openSource } from './source.ts';

export { makeCsv } from './csv.ts';
export type { Choices, Entry, Skipped };

/**
 * Reads a word list, typed or from a file. Every line that gives no entry is in `skipped`, with its reason.
 * Rejects, naming the cause, for what is no list.
 */
export async function readList(
  input: string | Uint8Array,
  choices: Partial<Choices> = {},
): Promise<{ entries: Entry[]; skipped: Skipped[] }> {
  const { lines, skipped } = readSource(await openSource(input), choices);
  if (lines.length === 0) {
    const [last] = skipped.slice(-1);
    throw new Error(
      last
        ? `No words were found in this list. Line ${last.line}: ${last.reason}`
        : 'This list is empty: it has no words.',
    );
  }
  return { entries: lines.map(({ entry }) => entry), skipped: [...skipped] };
}
