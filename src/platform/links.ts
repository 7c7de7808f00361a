// Links as this browser meets them: at its own address, and beside its saves.
import {
  isLocalHost,
  makeFragment,
  nameOf,
  parseFragment,
  SAFE_LINK_LENGTH,
  type Shared,
} from '../links/link.ts';
import { message, type Message } from '../messages/message.ts';
import type { Action } from '../play/actions.ts';
import { addressWith } from './clipboard.ts';
import { savedFor } from './savedSessions.ts';

export { makeResult } from '../links/result.ts';

export interface Link {
  /** Null if it would be too large to open. */
  readonly url: string | null;
  readonly isScannable: boolean;
  readonly warnings: readonly Message[];
}

export function addressWarnings(): Message[] {
  return isLocalHost(location.hostname) ? [message('link.onlyHere')] : [];
}

export function linkTo(shared: Shared): Link {
  const fragment = makeFragment(shared);
  if (fragment === null) return { url: null, isScannable: false, warnings: [message('link.none')] };
  const url = addressWith(fragment);
  const isScannable = url.length <= SAFE_LINK_LENGTH;
  const warnings = [...(isScannable ? [] : [message('link.long')]), ...addressWarnings()];
  return { url, isScannable, warnings };
}

export function readLink(fragment: string): Action {
  // Otherwise a reload would open the link again, whatever had been played since.
  history.replaceState(null, '', location.pathname + location.search);
  const shared = parseFragment(fragment);
  if (typeof shared === 'string') return { type: 'linkRefused', problem: shared };
  const link = nameOf(shared);
  return {
    type: 'linkOpened',
    shared,
    link,
    time: Math.floor(Date.now() / 1000),
    saved: savedFor(link),
  };
}

export function dailyAddress(language: string): string {
  return `${location.origin}${location.pathname}?lang=${language}#today`;
}
