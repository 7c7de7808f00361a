import { homeAddress } from './home.ts';

/** False where the browser gives no access to the clipboard, as on a plain http address. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Phones have a good sheet for sharing; on a computer, people expect a copy. False if there was no sheet. */
export async function offerToShare(text: string): Promise<boolean> {
  if (!matchMedia('(pointer: coarse)').matches || !('share' in navigator)) return false;
  const failure = await navigator.share({ text }).catch((error: unknown) => error);
  return !(failure instanceof Error) || failure.name === 'AbortError';
}

/** A link to this page, or from the single file to its site. */
export function addressWith(fragment: string): string {
  if (import.meta.env.MODE === 'single') return `${homeAddress() ?? 'hushword.html'}#${fragment}`;
  return `${location.origin}${location.pathname}#${fragment}`;
}
