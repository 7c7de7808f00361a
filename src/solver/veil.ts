// Asking about a text without showing it.
import type { Position } from '../game/proof.ts';

const BLANK = '_';

/**
 * A phrase guess with blanks in it, the most telling first. Blanking what is known loses nothing;
 * blanking every other position as well asks half of the question.
 */
export function veiled(guess: string, positions: readonly Position[]): string[] {
  const showing = (isShown: (position: number) => boolean): string =>
    Array.from(guess, (letter, position) =>
      positions[position]?.known === null && isShown(position) ? letter : BLANK,
    ).join('');
  return [
    showing(() => true),
    showing((position) => position % 2 === 0),
    showing((position) => position % 2 === 1),
  ];
}
