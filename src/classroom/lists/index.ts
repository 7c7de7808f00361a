// The library's `hushword/lists` entry: the reader, with its messages put into English.
import type { Entry } from '../../game/types.ts';
import { message, Problem } from '../../messages/message.ts';
import { inEnglish } from '../messages/english.ts';
import type { Choices } from './read/choices.ts';
import { makePreview, type Line } from './read/reading.ts';
import { OTHER_SHEET, shortened, type Skipped as SkippedRow } from './read/row.ts';

export { makeCsv } from './csv.ts';
export type { Choices, Entry };

export interface Skipped {
  /** 0 for something that is on no line, such as another sheet. */
  readonly line: number;
  readonly text: string;
  readonly reason: string;
}

export interface Group {
  name: string;
  entries: Entry[];
}

export interface List {
  entries: Entry[];
  skipped: Skipped[];
  /** The guesses that a person should check. */
  warnings: string[];
  /** From an export. */
  name?: string;
  language?: string;
  rules?: string;
  task?: string;
  isSpoken?: true;
  /** The same entries by unit or week. */
  groups?: Group[];
}

/**
 * Reads a word list, typed or from a file. Every line that gives no entry is in `skipped`, with its reason.
 * Rejects, naming the cause, for what is no list.
 */
export async function readList(input: string | Uint8Array, choices: Partial<Choices> = {}): Promise<List> {
  try {
    const { lines, skipped, warnings, about } = await makePreview({ input, chosen: choices });
    const { name, language, rules, task, spoken } = about;
    if (lines.length === 0) throw noWords(skipped.at(-1));
    const groups = groupLines(lines);
    return {
      entries: lines.map(({ entry }) => entry),
      skipped: skipped.map(skippedInEnglish),
      warnings: warnings.map((warning) => inEnglish(warning)),
      ...(name && { name }),
      ...(language && { language }),
      ...(rules && { rules }),
      ...(task && { task }),
      ...(spoken && { isSpoken: true }),
      ...(groups.length > 0 && { groups }),
    };
  } catch (error) {
    throw error instanceof Problem ? new Error(inEnglish(error.reason)) : error;
  }
}

function groupLines(lines: readonly Line[]): Group[] {
  const groups = new Map<string, Entry[]>();
  for (const { group, entry } of lines) {
    if (group === null) continue;
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group)?.push(entry);
  }
  return [...groups].map(([name, entries]) => ({ name, entries }));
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
