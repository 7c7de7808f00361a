import { linkIn } from '../links/inAddress.ts';

/** Puts a link back after its `#`. Left in the query by a mail filter, it would be read as part of an option. */
export function mendAddress(): void {
  const link = linkIn(location.href);
  if (link?.fragment) history.replaceState(null, '', `${link.address}#${link.fragment}`);
}
