// The classroom: word lists, homework, results and review.
import { loadPart } from '../platform/loadPart.ts';
import { control, type Control } from '../play/mode.ts';
import { showsWaysIn } from '../play/state.ts';
import type { Feature, Store } from '../play/store.ts';
import { listPupils } from './homework/pupils.ts';
import { offerReview } from './review/due.ts';

declare module '../play/actions.ts' {
  interface Actions {
    lists: Plain;
    review: { pupil: number | null };
    resultLink: { fragment: string };
  }
}

export const classroom: Feature = {
  load: loadPart(() => import('./page.ts')),
  // A match that is continued may be over a saved list.
  modes: ['door', 'homework', 'review', 'teams'],
  actions: ['lists', 'review', 'resultLink', 'listLink', 'showLink', 'dropFile'],
  controls: (store) => (showsWaysIn(store.state) ? listWays(store) : []),
  readLink: (fragment) => (/^[cr]\d/.test(fragment) ? { type: 'resultLink', fragment } : null),
};

/** Review is offered only where it can't be another pupil's. */
function listWays(store: Store): Control[] {
  const lists = { ...control('ways', { type: 'lists' }, 'button.lists'), icon: 'list' };
  const [first, second] = listPupils(store.saves);
  const review = second ? [] : offerReview(store, first?.id ?? null, 'ways');
  return [...review.map((each) => ({ ...each, icon: 'review', isPrimary: true })), lists];
}
