// Finds the link that an address carries, whatever a chat app or a mail filter has done around it.

export interface CarriedLink {
  /** A `result` may be one pupil's or a class's. */
  readonly kind: 'today' | 'result' | 'invitation';
  /** Letters and digits only. Whether they are whole is for their own parser to say. */
  readonly fragment: string;
  /** The address without the link. */
  readonly address: string;
}

/**
 * A `#` as mail filters write it, as a pattern: `%23`, or Proofpoint's `-23` and `*`. Each further filter escapes
 * it again (`%2523`, `%2A`, `*23`), and a mail may wrap its line anywhere.
 */
export const HASH_SIGN = String.raw`(?:[%*-]\n?(?:2\n?[5AaDd]\n?){0,3}2\n?[3Aa]|[#*])`;

const AFTER_HASH = new RegExp(`^${HASH_SIGN}+([0-9A-Za-z]*)`);
const FRAGMENT = String.raw`(today(?![0-9A-Za-z])|[crv]\d+x[0-9A-Za-z]*)`;
/** With the `#` gone, a link ends up in the file's name or the query. It takes what trails it along. */
const MISPLACED = new RegExp(`${HASH_SIGN}${FRAGMENT}[^?&]*`);

/** Null if the address carries nothing. Any other text after a `#` counts as an invitation, and so as damaged. */
export function linkIn(href: string): CarriedLink | null {
  const [, folder = '', rest = '', hash = ''] = /^([^?#]*\/)?([^#]*)(.*)$/s.exec(href) ?? [];
  const inHash = hash.length > 1 ? (AFTER_HASH.exec(hash)?.[1] ?? '') : undefined;
  const misplaced = inHash ? undefined : MISPLACED.exec(rest)?.[1];
  const fragment = misplaced ?? inHash;
  if (fragment === undefined) return null;
  return {
    kind: fragment === 'today' ? 'today' : /^[cr]\d/.test(fragment) ? 'result' : 'invitation',
    fragment,
    address: folder + (misplaced ? rest.replace(MISPLACED, '') : rest),
  };
}
