// A run of five of the computer's words.
import { loadPart } from '../../platform/loadPart.ts';
import { control } from '../../play/mode.ts';
import { showsWaysIn } from '../../play/state.ts';
import type { Feature } from '../../play/store.ts';

declare module '../../play/actions.ts' {
  interface Actions {
    pick: Plain;
  }
}

export const run: Feature = {
  load: loadPart(() => import('./page.ts')),
  modes: ['run'],
  actions: ['pick'],
  controls: ({ state }) =>
    showsWaysIn(state) ? [{ ...control('ways', { type: 'pick' }, 'button.pick'), icon: 'pick' }] : [],
};
