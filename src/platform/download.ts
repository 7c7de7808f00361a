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
