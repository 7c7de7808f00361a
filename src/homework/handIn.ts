// The pupil's end of homework: her name, and a link or a shared tablet to carry the result back.
import { MAX_NAME_CHARACTERS } from '../game/match.ts';
import { tidy } from '../game/text.ts';
import type { Link } from '../links/address.ts';
import { isNameTooLong } from '../links/homework.ts';
import { message, type Message } from '../messages/message.ts';

export interface HandIn {
  readonly name: string;
  /** Whether this device holds results for the list, as a tablet that is passed round does. */
  readonly isShared: boolean;
  /** Why nothing was sent, or what came of copying the link. */
  readonly news: Message | null;
  readonly link: (Link & { readonly url: string }) | null;
  /** Whether she is being asked before a result that was not sent is replaced. */
  readonly isAsking: boolean;
}

export type HandInAction =
  /** A match's end begins with the name that was last sent. */
  | { readonly type: 'begin'; readonly name: string; readonly isShared: boolean }
  | { readonly type: 'type'; readonly name: string }
  | { readonly type: 'nextPupil' | 'done' }
  /** The teacher comes for the results, at a pupil's end or before the next has begun. */
  | { readonly type: 'collect'; readonly isAtEnd: boolean }
  | { readonly type: 'kept'; readonly next: Onward | null }
  | { readonly type: 'send' | 'copy' | 'close' | 'playHard' | 'saveHard' }
  | { readonly type: 'playAgain'; readonly isSafe: boolean }
  | { readonly type: 'linkMade'; readonly link: NonNullable<HandIn['link']> }
  | { readonly type: 'tell'; readonly news: Message };

export type Onward = 'nextPupil' | 'collect' | 'done';

export type HandInEffect =
  | { readonly kind: 'makeLink'; readonly name: string }
  /** What follows happens only once the result is kept. */
  | { readonly kind: 'keep'; readonly name: string; readonly next: Onward | null }
  | { readonly kind: Onward }
  | { readonly kind: 'share' | 'copy'; readonly url: string }
  | { readonly kind: 'playAgain' | 'playHard' | 'saveHard' };

export const NO_HAND_IN: HandIn = { name: '', isShared: false, news: null, link: null, isAsking: false };

export function updateHandIn(
  before: HandIn,
  action: HandInAction,
): { state: HandIn; effects: HandInEffect[] } {
  const step = (change: Partial<HandIn>, ...effects: HandInEffect[]): ReturnType<typeof updateHandIn> => ({
    state: { ...before, news: null, ...change },
    effects,
  });
  const name = tidy(before.name);
  const refusal = nameRefusalOf(name);
  const keep = (next: Onward | null): HandInEffect => ({ kind: 'keep', name, next });
  switch (action.type) {
    case 'begin':
      return step({ ...NO_HAND_IN, name: action.name, isShared: action.isShared });
    case 'type':
      return step({ name: action.name });
    case 'send':
      if (refusal) return step({ news: refusal });
      return step({}, { kind: 'makeLink', name }, ...(before.isShared ? [keep(null)] : []));
    case 'nextPupil':
      return refusal ? step({ news: refusal }) : step({}, keep('nextPupil'));
    // The day's last pupil has nobody to pass the tablet to, and her result is kept all the same.
    case 'collect':
      if (!action.isAtEnd) return step({}, { kind: 'collect' });
      return refusal ? step({ news: refusal }) : step({}, keep('collect'));
    case 'done':
      if (!before.isShared || name === '') return step({}, { kind: 'done' });
      return refusal ? step({ news: refusal }) : step({}, keep('done'));
    case 'kept':
      return action.next ? step({}, { kind: action.next }) : { state: before, effects: [] };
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

function nameRefusalOf(name: string): Message | null {
  if (name === '') return message('dialog.send.noName');
  return isNameTooLong(name) ? message('dialog.send.longName', { limit: MAX_NAME_CHARACTERS }) : null;
}
