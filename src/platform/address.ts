// Finds the link that an address carries, whatever a chat app or a mail filter has done around it.

export interface CarriedLink {
  /** Letters and digits, and any damage inside a class's link. Whether it is whole is for its parser to say. */
  readonly fragment: string;
  /** The address without the link. */
  readonly address: string;
}

/**
 * A `#` as mail filters write it, as a pattern: `%23`, or Proofpoint's `-23` and `*`. Each further filter escapes
 * it again (`%2523`, `%2A`, `*23`), and a mail may wrap its line anywhere.
 */
export const HASH_SIGN = String.raw`(?:[%*-]\n?(?:2\n?[5AaDd]\n?){0,3}2\n?[3Aa]|[#*])`;

// A class's link goes on past damage, because the results after it are whole.
const AFTER_HASH = new RegExp(String.raw`^${HASH_SIGN}+((?:c\d+x.*[0-9A-Za-z])?[0-9A-Za-z]*)`);
const FRAGMENT = String.raw`(today(?![0-9A-Za-z])|c\d+x[^?&]*[0-9A-Za-z]|[crv]\d+x[0-9A-Za-z]*)`;
/** With the `#` gone, a link ends up in the file's name or the query. It takes what trails it along. */
const MISPLACED = new RegExp(`${HASH_SIGN}${FRAGMENT}[^?&]*`);

/** Null if the address carries nothing. Any other text after a `#` counts as a damaged link. */
export function linkIn(href: string): CarriedLink | null {
  const [, folder = '', rest = '', hash = ''] = /^([^?#]*\/)?([^#]*)(.*)$/s.exec(href) ?? [];
  const inHash = hash.length > 1 ? (AFTER_HASH.exec(hash)?.[1] ?? '') : undefined;
  const misplaced = inHash ? undefined : MISPLACED.exec(rest)?.[1];
  const fragment = misplaced ?? inHash;
  if (fragment === undefined) return null;
  return { fragment, address: folder + (misplaced ? rest.replace(MISPLACED, '') : rest) };
}

/** Puts a link back after its `#`. Left in the query by a mail filter, it would be read as part of an option. */
export function mendAddress(): void {
  const link = linkIn(location.href);
  if (link?.fragment) history.replaceState(null, '', `${link.address}#${link.fragment}`);
}

/** Whether a link to this host opens only on the computer that made it. */
export function isLocalHost(hostname: string): boolean {
  return /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|)$/.test(hostname);
}
