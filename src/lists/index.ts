// The library's `hushword/lists` entry: the reader, with its messages put into English.
import type { Entry } from '../game/game.ts';
import { inEnglish } from '../messages/english.ts';
import { message, Problem } from '../messages/message.ts';
import type { Choices } from './choices.ts';
import { readSource } from './reading.ts';
import { OTHER_SHEET, shortened, type Skipped as SkippedRow } from './row.ts';
import { openSource } from './source.ts';

export { makeCsv } from './csv.ts';
export type { Choices, Entry };

export interface Skipped {
  /** 0 for something that is on no line, such as another sheet. */
  readonly line: number;
  readonly text: string;
  readonly reason: string;
}

/**
 * Reads a word list, typed or from a file. Every line that gives no entry is in `skipped`, with its reason.
 * Rejects, naming the cause, for what is no list.
 */
export async function readList(
  input: string | Uint8Array,
  choices: Partial<Choices> = {},
): Promise<{ entries: Entry[]; skipped: Skipped[] }> {
  try {
    const { lines, skipped } = readSource(await openSource(input), choices);
    if (lines.length === 0) throw noWords(skipped.at(-1));
    return { entries: lines.map(({ entry }) => entry), skipped: skipped.map(skippedInEnglish) };
  } catch (error) {
    throw error instanceof Problem ? new Error(inEnglish(error.reason)) : error;
  }
}

function noWords(last: SkippedRow | undefined): Problem {
  return new Problem(
    last ? message('list.noWords', { line: last.line, reason: last.reason }) : message('list.empty'),
  );
}

function skippedInEnglish({ line, text, reason }: SkippedRow): Skipped {
  const named = line === OTHER_SHEET ? shortened(inEnglish(message('list.sheet', { name: text }))) : text;
  return { line, text: named, reason: inEnglish(reason) };
}
