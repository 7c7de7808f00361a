// Which sounds follow a change. Each only repeats what the screen shows.
import type { View } from '../game/view.ts';
import type { Sound } from './actions.ts';
import type { Screen } from './screen.ts';

export function soundsOf(before: Screen, after: Screen): Sound[] {
  if (!after.settings.sound) return [];
  // So that whoever switches them on hears what she has chosen.
  if (!before.settings.sound) return ['hit'];
  if (after.finale) return before.finale ? [] : ['podium'];
  if (before.stage === 1 && after.view.outcome) return [after.view.outcome === 'won' ? 'win' : 'loss'];
  if (after.stage !== 1) return [];
  const sounds: Sound[] = [];
  if (before.stage === 1 && after.view.guessCount > before.view.guessCount) {
    sounds.push(foundIn(after.view) > foundIn(before.view) ? 'hit' : 'miss');
  }
  if (before.scoreboard && after.scoreboard && before.scoreboard.guesser !== after.scoreboard.guesser) {
    sounds.push('turn');
  }
  return sounds;
}

function foundIn({ slots }: View): number {
  return slots.filter((slot) => slot !== null).length;
}
