/** Calls the listener when a choice is made by mouse or finger, and not by keys. */
export function onPointerChoice(listener: () => void): void {
  let isPointing = false;
  const first = { capture: true };
  addEventListener('keydown', () => (isPointing = false), first);
  addEventListener('pointerdown', () => (isPointing = true), first);
  addEventListener('change', () => isPointing && listener(), first);
}
