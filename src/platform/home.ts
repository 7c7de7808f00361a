// Where links lead, from the site or from hushword.html.
import { message, Problem } from '../messages/message.ts';
import { isLocalHost } from './address.ts';

/** The site that this copy came from, or else is served by. Null for a single file that knows of none. */
export function siteAddress(): string | null {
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
