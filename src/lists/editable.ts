import type { Entry } from '../game/game.ts';
import { makeCsv } from './csv.ts';
import { readSource } from './reading.ts';

/** A list as text to edit: `word - clue` where that reads back the same, and otherwise CSV. */
export function makeEditable(entries: readonly Entry[]): string {
  const plain = entries.map(({ word, clue }) => (clue === undefined ? word : `${word} - ${clue}`)).join('\n');
  const readBack = readSource(plain).lines.map(({ entry }) => entry);
  return JSON.stringify(readBack) === JSON.stringify(entries) ? plain : makeCsv(entries).slice(1);
}
