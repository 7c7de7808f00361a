// Where the links of hushword.html lead.

/** The site that this copy came from, or else is served by. Null for a copy that knows of none. */
export function homeAddress(): string | null {
  const stamped = document.querySelector<HTMLMetaElement>('meta[name=home]')?.content ?? '';
  return webAddress(stamped) ?? webAddress(location.href);
}

/** Null for anything but http and https, so that no link gives away a path on a disk. */
export function webAddress(text: string): string | null {
  try {
    const { protocol, origin, pathname } = new URL(text);
    return /^https?:$/.test(protocol) ? origin + pathname : null;
  } catch {
    return null;
  }
}
