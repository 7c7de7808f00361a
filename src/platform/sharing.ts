// Getting a text out of the page: the clipboard, the share sheet, or a download.
// Safari copies and shares only during a press, so await nothing before calling those.

let reserved: { readonly fill: (text: Blob) => void; readonly written: Promise<void> } | undefined;

/** Starts a copy during the press, for a text that comes later. The next `copy` finishes it. */
export function reserveClipboard(): void {
  if (!window.ClipboardItem || !navigator.clipboard || hasShareSheet()) return;
  let fill: (text: Blob) => void = () => undefined;
  const text = new Promise<Blob>((resolve) => (fill = resolve));
  const written = navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
  written.catch(() => undefined);
  reserved = { fill, written };
}

/** False if the browser gives no access to the clipboard, as on a plain http address. */
export async function copy(text: string): Promise<boolean> {
  const early = reserved;
  reserved = undefined;
  try {
    early?.fill(new Blob([text], { type: 'text/plain' }));
    const write = (): Promise<void> => navigator.clipboard.writeText(text);
    await (early ? early.written.catch(write) : write());
    return true;
  } catch {
    return false;
  }
}

/** Phones have a good sheet for sharing; on a computer, people expect a copy. */
function hasShareSheet(): boolean {
  return matchMedia('(pointer: coarse)').matches && 'share' in navigator;
}

/** False if there was no sheet. */
export async function offerToShare(text: string): Promise<boolean> {
  if (!hasShareSheet()) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}

/** Without direction marks and other unseen characters, or those that a file system refuses. */
export function fileName(name: string): string {
  return name.replace(/[\p{Bidi_Control}\p{Cc}]/gu, '').replace(/[\\/:*?"<>|]/g, '_');
}

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName(name) }).click();
  // The download has to start before the address stops working.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
