// Reads the lists of words that the computer picks from.
import type { Entry } from '../game/game.ts';
import { characters } from '../game/text.ts';
import type { Level } from './levels.ts';

export interface PoolWord extends Entry {
  readonly category: string;
  readonly level: Exclude<Level, 'tricky'>;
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
export function parseWords(text: string): PoolWord[] {
  return sectionsOf(text).flatMap(({ name, lines }) => {
    const [category = '', level] = name.split(', ');
    if (level !== undefined && level !== 'easy' && level !== 'medium' && level !== 'hard') {
      throw new Error(`[${name}] has an unknown level: use easy, medium or hard`);
    }
    return lines
      .map(atColon)
      .map(([word, clue]) => ({ word, clue, category, level: level ?? levelByLength(word) }));
  });
}

/** With a picture for the clue, it is length that makes a word hard. */
function levelByLength(word: string): PoolWord['level'] {
  const { length } = characters(word);
  return length <= 5 ? 'easy' : length <= 7 ? 'medium' : 'hard';
}

function atColon(line: string): [string, string] {
  const colon = line.indexOf(': ');
  if (colon < 1) throw new Error(`"${line}" needs a colon and a space after its first part`);
  return [line.slice(0, colon), line.slice(colon + 2)];
}
