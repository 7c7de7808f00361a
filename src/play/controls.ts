import type { Control } from './actions.ts';
import { wayOf } from './modes/index.ts';
import { canSpeak } from './speech.ts';
import { viewOf, type State } from './state.ts';

/** The buttons that a player has just now. */
export function controlsOf(state: State): readonly Control[] {
  const { session } = state;
  const view = viewOf(session);
  const clue: Control[] = view.hasClue && view.clue === null ? ['showClue'] : [];
  const byStage: Control[][] = [
    ['daily', 'pick', 'toggleComputer', 'copyLink'],
    ['hint', ...clue, 'giveUp'],
    ['shareResult'],
  ];
  const usual = [...(byStage[view.stage] ?? []), ...(canSpeak(state) ? ['sayIt' as const] : [])];
  return wayOf(session.mode).controls?.(usual, state, session.mode) ?? usual;
}
