// A link as it is handed out: its whole address, and what its sender should know about it.
import { message, type Message } from '../messages/message.ts';
import { isLocalHost, makeFragment, SAFE_LINK_LENGTH, type Shared } from './invitation.ts';

export interface Link {
  /** Null if it would be too large to open, or there is no site to lead to. */
  readonly url: string | null;
  readonly isScannable: boolean;
  readonly warnings: readonly Message[];
}

export function makeLink(shared: Shared, site: string | null): Link {
  if (site === null) return { url: null, isScannable: false, warnings: [message('link.noSite')] };
  const fragment = makeFragment(shared);
  if (fragment === null) return { url: null, isScannable: false, warnings: [message('link.none')] };
  return linkWith(fragment, site);
}

/** Without a site, a result can still be pasted where the teacher collects them. */
export function linkWith(fragment: string, site: string | null): Link & { readonly url: string } {
  const url = `${site ?? 'hushword.html'}#${fragment}`;
  const isScannable = url.length <= SAFE_LINK_LENGTH;
  const warnings = isScannable ? [] : [message('link.long')];
  if (site === null) warnings.push(message('link.noSiteForResult'));
  else if (isLocalHost(new URL(site).hostname)) warnings.push(message('link.onlyHere'));
  return { url, isScannable, warnings };
}
