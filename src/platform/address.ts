// Links as this browser meets them: at its own address, and beside its saves.
import {
  isLocalHost,
  makeFragment,
  nameOf,
  parseFragment,
  SAFE_LINK_LENGTH,
  type Shared,
} from '../links/invitation.ts';
import { message, Problem, type Message } from '../messages/message.ts';
import type { Action } from '../play/actions.ts';
import { addressWith } from './clipboard.ts';
import { homeAddress } from './home.ts';
import { savedFor } from './savedSessions.ts';

export { makeResult } from '../links/result.ts';

export interface Link {
  /** Null if it would be too large to open. */
  readonly url: string | null;
  readonly isScannable: boolean;
  readonly warnings: readonly Message[];
}

/** Where links lead. Null for a single file that knows of no site. */
function siteAddress(): string | null {
  return import.meta.env.MODE === 'single' ? homeAddress() : location.origin + location.pathname;
}

export function addressWarnings(): Message[] {
  const site = siteAddress();
  if (site === null) return [message('link.noSiteForResult')];
  return isLocalHost(new URL(site).hostname) ? [message('link.onlyHere')] : [];
}

export function linkTo(shared: Shared): Link {
  if (siteAddress() === null) return { url: null, isScannable: false, warnings: [message('link.noSite')] };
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

/** Empty if there is no site to link to. */
export function dailyAddress(language: string): string {
  const site = siteAddress();
  return site === null ? '' : `${site}?lang=${language}#today`;
}

/** The game as one file, which remembers this site unless nobody else could reach it. */
export async function fetchSingleFile(): Promise<string> {
  const unstamped = '<meta name="home" content="">';
  const file = await fetch('hushword.html')
    .then((response) => response.text())
    .catch(() => '');
  // A host may answer with a page of its own.
  if (!file.includes(unstamped)) throw new Problem(message('link.noFile'));
  if (isLocalHost(location.hostname)) return file;
  const home = (location.origin + location.pathname).replace(/["&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return file.replace(unstamped, () => `<meta name="home" content="${home}">`);
}
