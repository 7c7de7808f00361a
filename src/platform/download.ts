export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The download has to start before the address stops working.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
