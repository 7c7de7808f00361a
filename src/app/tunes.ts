// The game's sounds, as notes. This file is fetched only once they are switched on.
import { playNotes, type Note } from '../platform/notes.ts';
import type { Sound } from '../play/actions.ts';

const [G3, A3, C4, E4, G4, C5, E5, G5, C6] = [196, 220, 262, 330, 392, 523, 659, 784, 1047];

/** Bad news is low and soft, and never a buzzer. */
// prettier-ignore
export const TUNES: Record<Sound, readonly Note[]> = {
  hit: [[E5, 0.08], [G5, 0.12]],
  miss: [[A3, 0.18]],
  turn: [[G4, 0.06], [G4, 0.08]],
  win: [[C5, 0.1], [E5, 0.1], [G5, 0.1], [C6, 0.3]],
  loss: [[E4, 0.16], [C4, 0.16], [G3, 0.3]],
  podium: [[G4, 0.12], [C5, 0.12], [E5, 0.12], [G5, 0.24], [E5, 0.12], [C6, 0.4]],
};

export function play(sounds: readonly Sound[]): Promise<void> {
  return playNotes(sounds.flatMap((sound) => TUNES[sound]));
}
