// The copy that is kept for playing with no network, and moving to a new version of it.
import { step, type Handlers, type State } from './state.ts';

/** How long the news of a first copy shows, in milliseconds. */
const NEWS_TIME = 6000;

export type OfflineNews = 'justKept' | 'outdated' | null;

export const offlineHandlers: Handlers = {
  offlineCopy(state, { copy }) {
    if (state.offlineCopy === 'outdated') return step(state);
    const told = { ...state, offlineCopy: copy };
    return copy === 'justKept'
      ? step(told, { kind: 'wait', milliseconds: NEWS_TIME, action: { type: 'offlineCopy', copy: 'kept' } })
      : step(told);
  },
  takeNewVersion: (state) => (canReload(state) ? step(state, { kind: 'takeNewVersion' }) : step(state)),
};

export function offlineNewsOf(state: State, stage: number): OfflineNews {
  if (state.offlineCopy === 'justKept') return 'justKept';
  return state.offlineCopy === 'outdated' && stage !== 1 && canReload(state) ? 'outdated' : null;
}

/** A reload brings back all but the text in the field, so long as saving works. */
function canReload({ draft, notices }: State): boolean {
  return draft === '' && !notices.some(({ message }) => message.id.startsWith('storage.unavailable'));
}
