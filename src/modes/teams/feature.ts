// A match: teams take turns on one board.
import { loadPart } from '../../platform/loadPart.ts';
import { control } from '../../play/mode.ts';
import { showsWaysIn } from '../../play/state.ts';
import type { Feature } from '../../play/store.ts';

declare module '../../play/actions.ts' {
  interface Actions {
    match: Plain;
  }
}

export const teams: Feature = {
  load: loadPart(() => import('./page.ts')),
  modes: ['teams'],
  actions: ['match'],
  controls: ({ state }) =>
    showsWaysIn(state) ? [{ ...control('ways', { type: 'match' }, 'button.match'), icon: 'cup' }] : [],
};
