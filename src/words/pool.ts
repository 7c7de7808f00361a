// Reads the lists of words that the computer picks from.
import type { Entry } from '../game/game.ts';

const FAMILIARITY = ['easy', 'medium', 'hard'];

export interface ListedWord extends Entry {
  readonly category: string;
  /** 0 if a child of five knows it, 1 if a child of eight does, and 2 if only older ones do. */
  readonly rarity: number;
}

export interface PoolWord extends ListedWord {
  readonly level: 'easy' | 'medium' | 'hard';
}

/** The `[name]` sections of a file, without comments and blank lines. */
export function sectionsOf(text: string): { name: string; lines: string[] }[] {
  const sections: { name: string; lines: string[] }[] = [];
  for (const line of text.split('\n').map((untrimmed) => untrimmed.trim())) {
    if (line.startsWith('[')) sections.push({ name: line.slice(1, -1), lines: [] });
    else if (line !== '' && !line.startsWith('#')) sections.at(-1)?.lines.push(line);
  }
  return sections;
}

/** Reads a language's list. Throws for a line that it can't read, and names it. */
export function parseWords(text: string): ListedWord[] {
  return sectionsOf(text).flatMap(({ name, lines }) => {
    const [category = '', familiarity = 'medium'] = name.split(', ');
    const rarity = FAMILIARITY.indexOf(familiarity);
    if (rarity < 0) throw new Error(`[${name}] has an unknown familiarity: use easy, medium or hard`);
    return lines.map((line) => ({ ...parseEntry(line), category, rarity }));
  });
}

/** Reads `word: clue`. */
export function parseEntry(line: string): { word: string; clue: string } {
  const colon = line.indexOf(': ');
  if (colon < 1) throw new Error(`"${line}" needs a colon and a space after its first part`);
  return { word: line.slice(0, colon), clue: line.slice(colon + 2) };
}
