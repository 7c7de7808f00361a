// The pupil's end of homework: her name, and the link that carries the result back.
import { MAX_NAME_CHARACTERS } from '../game/match.ts';
import { tidy } from '../game/text.ts';
import type { Link } from '../links/address.ts';
import { isNameTooLong } from '../links/homework.ts';
import { message, type Message } from '../messages/message.ts';

export interface HandIn {
  readonly name: string;
  /** Why nothing was sent, or what came of copying the link. */
  readonly news: Message | null;
  readonly link: (Link & { readonly url: string }) | null;
  /** Whether she is being asked before a result that was not sent is replaced. */
  readonly isAsking: boolean;
}

export type HandInAction =
  /** A match's end begins with the name that was last sent. */
  | { readonly type: 'begin' | 'type'; readonly name: string }
  | { readonly type: 'send' | 'copy' | 'close' | 'playHard' | 'saveHard' }
  | { readonly type: 'playAgain'; readonly isSafe: boolean }
  | { readonly type: 'linkMade'; readonly link: NonNullable<HandIn['link']> }
  | { readonly type: 'tell'; readonly news: Message };

export type HandInEffect =
  | { readonly kind: 'makeLink'; readonly name: string }
  | { readonly kind: 'share' | 'copy'; readonly url: string }
  | { readonly kind: 'playAgain' | 'playHard' | 'saveHard' };

export const NO_HAND_IN: HandIn = { name: '', news: null, link: null, isAsking: false };

export function updateHandIn(
  before: HandIn,
  action: HandInAction,
): { state: HandIn; effects: HandInEffect[] } {
  const step = (change: Partial<HandIn>, ...effects: HandInEffect[]): ReturnType<typeof updateHandIn> => ({
    state: { ...before, news: null, ...change },
    effects,
  });
  switch (action.type) {
    case 'begin':
    case 'type':
      return step({ ...NO_HAND_IN, name: action.name });
    case 'send': {
      const name = tidy(before.name);
      if (name === '') return step({ news: message('dialog.send.noName') });
      if (!isNameTooLong(name)) return step({}, { kind: 'makeLink', name });
      return step({ news: message('dialog.send.longName', { limit: MAX_NAME_CHARACTERS }) });
    }
    case 'linkMade':
      return step({ link: action.link }, { kind: 'share', url: action.link.url });
    case 'copy':
      return before.link ? step({}, { kind: 'copy', url: before.link.url }) : step({});
    case 'tell':
      return step({ news: action.news });
    case 'close':
      return step({ link: null, isAsking: false });
    case 'playAgain':
      return action.isSafe ? step({ isAsking: false }, { kind: 'playAgain' }) : step({ isAsking: true });
    default:
      return step({}, { kind: action.type });
  }
}
