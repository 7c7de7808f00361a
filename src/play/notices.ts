// Telling the player of something outside the round.
import { NOT_LOADED, type Message } from '../messages/message.ts';
import type { Notice } from './actions.ts';
import { step, type Handlers, type State } from './state.ts';

export const noticeHandlers: Handlers = {
  notify(state, { message, until }) {
    // A dialog that could not be shown is not left waiting.
    const shown = message === NOT_LOADED ? { ...state, dialog: null, question: null } : state;
    return step(withNotice(shown, message, until));
  },
  retract: (state, { start }) => step(withoutNotices(state, start)),
  dismiss: (state, { notice }) =>
    step({ ...state, notices: state.notices.filter((each) => each !== notice) }),
};

export function withNotice(state: State, message: Message, until: Notice['until'] = 'dismissed'): State {
  const isReplaced = (notice: Notice): boolean =>
    (until === 'stage' && notice.until === 'stage') ||
    JSON.stringify(notice.message) === JSON.stringify(message);
  return {
    ...state,
    notices: [...state.notices.filter((notice) => !isReplaced(notice)), { message, until }],
  };
}

/** Takes away the notices that have stopped being true. */
export function withoutNotices(state: State, start: string): State {
  const notices = state.notices.filter(({ message }) => !message.id.startsWith(start));
  return notices.length === state.notices.length ? state : { ...state, notices };
}
