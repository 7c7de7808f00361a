// Makes and opens links to a secret.
import * as v from 'valibot';
import { message } from '../../messages/message.ts';
import { firstVersion } from '../../platform/format.ts';
import type { Place } from '../../platform/saves.ts';
import { dataIn } from '../../play/mode.ts';
import { submitText } from '../../play/state.ts';
import type { Store } from '../../play/store.ts';
import { parseFragment, type Shared } from './link.ts';
import { RALLY, receiveSecret, secretToShare } from './mode.ts';

declare module '../../play/actions.ts' {
  interface Actions {
    /** A link turned out to hold a list, which is for whatever plays lists. */
    listLink: { shared: Shared; fragment: string };
    /** A link that could not be copied is shown instead. */
    showLink: { shared: Shared };
  }
}

const MOST_SENT = 200;

/** The ids of the secrets that this device has sent, so that it knows its own links. */
export const SENT_LINKS: Place<readonly string[]> = {
  area: 'device',
  key: 'hushword:sent',
  format: firstVersion(v.array(v.string())),
};

/** `handOut` gets a link to the player. */
export function connectFriend(store: Store, handOut: (shared: Shared) => unknown): void {
  const { saves, dispatch } = store;
  const send = (): unknown => {
    const refusal = submitText(store.state, store.state.draft).message;
    if (refusal) return dispatch({ type: 'refuse', message: refusal });
    // With an id of its own, the same secret sent again is a new round.
    const sending = saves.newId();
    saves.save(SENT_LINKS, [...(saves.load(SENT_LINKS) ?? []), sending].slice(-MOST_SENT));

    dispatch({ type: 'linkMade' });
    return handOut({ ...secretToShare(store.state), sending });
  };
  store.addMode(RALLY);
  store.on('copyLink', send);
  store.on('signLink', ({ name }) => {
    // A friend who plays on the sender's device must not rename its owner.
    if (!dataIn(store.state.session, RALLY)?.isOwn) dispatch({ type: 'configure', change: { name } });
    dispatch({ type: 'copyLink' });
  });
  store.on('submit', () => dataIn(store.state.session, RALLY) && store.screen.stage === 0 && send());
  store.on('invitation', ({ fragment }) => {
    const shared = parseFragment(fragment);
    if (typeof shared !== 'string' && shared.name !== null) {
      return dispatch({ type: 'listLink', shared, fragment });
    }
    dispatch({ type: 'linkRead' });
    if (typeof shared === 'string') return dispatch({ type: 'notify', message: message(`link.${shared}`) });
    const isOwn = saves.load(SENT_LINKS)?.some((id) => id === shared.sending) ?? false;
    const session = receiveSecret(shared, store.state.settings.name, isOwn);
    dispatch({ type: 'open', session });
  });
}
