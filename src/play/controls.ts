import type { Control } from './actions.ts';
import { wayOf } from './modes/index.ts';
import { viewOf, type Session } from './state.ts';

/** The buttons that a player has just now. */
export function controlsOf(session: Session): readonly Control[] {
  const view = viewOf(session);
  const clue: Control[] = view.hasClue && view.clue === null ? ['showClue'] : [];
  const byStage: Control[][] = [
    ['pick', 'toggleComputer', 'copyLink'],
    ['hint', ...clue, 'giveUp'],
    ['shareResult'],
  ];
  const usual = byStage[view.stage] ?? [];
  return wayOf(session.mode).controls?.(usual, view, session.mode) ?? usual;
}
