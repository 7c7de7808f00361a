// The copy that is kept for playing with no network, and moving to a new version of it.
import { step, type Handlers, type State } from './state.ts';

export const offlineHandlers: Handlers = {
  offlineCopy: (state, { copy }) =>
    step(state.offlineCopy === 'outdated' ? state : { ...state, offlineCopy: copy }),
  takeNewVersion: (state) => (canReload(state) ? step(state, { kind: 'takeNewVersion' }) : step(state)),
};

export function canUpdate(state: State, stage: number): boolean {
  return state.offlineCopy === 'outdated' && stage !== 1 && canReload(state);
}

/** A reload brings back all but the text in the field, so long as saving works. */
function canReload({ draft, notices }: State): boolean {
  return draft === '' && !notices.some(({ message }) => message.id.startsWith('storage.unavailable'));
}
