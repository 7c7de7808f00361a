// Safari copies and shares only during a press. So a text that isn't ready is passed as a promise, never awaited first.
type Text = string | Promise<string>;

/** False if the text never comes, or the browser gives no access to the clipboard, as on a plain http address. */
export async function copy(text: Text): Promise<boolean> {
  try {
    // Older Chrome takes only a blob, and older Firefox only plain text.
    const blob = async (): Promise<Blob> => new Blob([await text], { type: 'text/plain' });
    if (typeof text === 'string' || !window.ClipboardItem) await navigator.clipboard.writeText(await text);
    else await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob() })]);
    return true;
  } catch {
    return false;
  }
}

/** Phones have a good sheet for sharing; on a computer, people expect a copy. */
export function hasShareSheet(): boolean {
  return matchMedia('(pointer: coarse)').matches && 'share' in navigator;
}

/** False if there was no sheet. A sheet can't wait for its text, so that should be all but ready. */
export async function offerToShare(text: Text): Promise<boolean> {
  if (!hasShareSheet()) return false;
  try {
    await navigator.share({ text: await text });
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}
