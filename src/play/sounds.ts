// Which sounds follow a change. Each only repeats what the screen shows.
import type { View } from '../game/view.ts';
import type { Screen } from './mode.ts';
import type { State } from './state.ts';

export type Sound = 'hit' | 'miss' | 'turn' | 'win' | 'loss' | 'podium';

export function chooseSounds(old: State, before: Screen, state: State, after: Screen): Sound[] {
  if (!state.settings.sound) return [];
  // Whoever switches them on hears a sample.
  if (!old.settings.sound) return ['hit'];
  // These only bring back what was played before.
  if (state.isClosing || ['start', 'reloaded', 'undo'].includes(state.done?.type ?? '')) return [];
  if (after.isEnd) return before.isEnd ? [] : ['podium'];
  if (before.stage === 1 && after.view.outcome) return [after.view.outcome === 'won' ? 'win' : 'loss'];
  if (after.stage !== 1) return [];
  const sounds: Sound[] = [];
  if (before.stage === 1 && after.view.guessCount > before.view.guessCount) {
    sounds.push(countShown(after.view) > countShown(before.view) ? 'hit' : 'miss');
  }
  if (before.turn !== null && before.turn !== after.turn) sounds.push('turn');
  return sounds;
}

function countShown({ slots }: View): number {
  return slots.filter((slot) => slot !== null).length;
}
