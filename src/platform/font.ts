// The bundled font stays off the path to the first keystroke: nothing uses it until it has been fetched.

/** The canvas uses the font from its first frame. The HTML follows with the next, as it must be laid out again. */
export async function loadFont(): Promise<void> {
  await Promise.allSettled(['400', '700'].map((weight) => document.fonts.load(`${weight} 1em Andika`)));
  requestAnimationFrame(() => document.documentElement.classList.add('has-font'));
}

/** Each alphabet is fetched when it is first written. WebKit fires no `loadingdone`, so each face is watched. */
export function onFontArrival(listener: () => void): void {
  document.fonts.forEach((face) => void face.loaded.then(listener, () => undefined));
}
