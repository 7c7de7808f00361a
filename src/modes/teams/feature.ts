// A match: teams take turns on one board.
import { loadPart } from '../../platform/loadPart.ts';
import { control } from '../../play/mode.ts';
import { isFirstScreen } from '../../play/session.ts';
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
    isFirstScreen(state.session)
      ? [{ ...control('ways', { type: 'match' }, 'button.match'), icon: 'cup' }]
      : [],
};
