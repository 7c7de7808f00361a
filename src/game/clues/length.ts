// How long a clue may be. It stands alone, so that the list reader can use it without loading the game.
import { characters, isLongerThan } from '../letters/text.ts';

export const MAX_CLUE_CHARACTERS = 300;

/** A clue that is too long ends in an ellipsis, after a whole word if one ends nearby. */
export function cutClue(text: string): string {
  if (text.length <= MAX_CLUE_CHARACTERS) return text;
  // Counting characters is slow, so the whole text is counted only if its start leaves a doubt.
  const counted = characters(text.slice(0, MAX_CLUE_CHARACTERS * 4));
  if (counted.length <= MAX_CLUE_CHARACTERS && !isLongerThan(text, MAX_CLUE_CHARACTERS)) return text;
  const start = counted.slice(0, MAX_CLUE_CHARACTERS);
  const space = start.lastIndexOf(' ');
  return `${start.slice(0, space > start.length * 0.9 ? space : -1).join('')}…`;
}
