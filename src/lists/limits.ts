export const MAX_BYTES = 5 * 1024 * 1024;
export const MAX_ENTRIES = 10_000;

/** Room for a heading above every entry. Reading stops here, so that a huge list is refused quickly. */
export const MAX_ROWS = MAX_ENTRIES * 2 + 100;

export const TOO_LARGE =
  'This list is too large: the limit is 5 MB, unpacked too. Split it into smaller lists.';
export const TOO_MANY = 'This list is too long: the limit is 10,000 entries. Split it into smaller lists.';
