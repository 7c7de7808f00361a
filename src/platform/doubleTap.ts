// The second half of a double tap must not land on whatever the first half brought there.

/** Presses this close in time (ms) and place (px) are one gesture. */
const SOON = 500;
const NEAR = { touch: 24, mouse: 6 };
const CONTROLS = 'button, input, select, textarea, label, a, li';

interface Press {
  readonly event: MouseEvent;
  readonly control: Element | null;
  /** Each control that could be pressed at the time. */
  readonly present: ReadonlyMap<Element, { readonly box: DOMRect; readonly meaning: string }>;
}

export function connectDoubleTapGuard(): void {
  let first: Press | null = null;
  let [lastTime, isTouch, isIgnored] = [0, false, false];
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true });

  on('pointerdown', ({ pointerType }) => (isTouch = pointerType !== 'mouse'));
  on('keydown', () => (first = null));
  // A tap ends in a mousedown too, and that is what opens a list or focuses a field.
  on('mousedown', (event) => {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    const isSameGesture =
      first !== null &&
      event.timeStamp - lastTime < SOON &&
      Math.hypot(event.x - first.event.x, event.y - first.event.y) < NEAR[isTouch ? 'touch' : 'mouse'];
    lastTime = event.timeStamp;
    isIgnored = first !== null && isSameGesture && control !== null && isSlip(first, control, event, isTouch);
    if (isIgnored) event.preventDefault();
    else first = { event, control, present: controlsPresent() };
  });
  on('click', (event) => {
    if (isIgnored && event.detail > 0) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    isIgnored = false;
  });
}

function isSlip(
  first: Press,
  control: Element,
  { detail, timeStamp }: MouseEvent,
  isTouch: boolean,
): boolean {
  const was = first.present.get(control);
  if (was?.meaning !== meaningOf(control)) return true;
  const now = control.getBoundingClientRect();
  if (control !== first.control) return Math.hypot(now.x - was.box.x, now.y - was.box.y) > 2;
  // One button, pressed twice: that is one hint, not two.
  return control.matches('button') && (isTouch || detail > 1) && timeStamp - first.event.timeStamp < SOON;
}

function controlsPresent(): Press['present'] {
  const reachable = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return new Map(
    Array.from(reachable.querySelectorAll(CONTROLS), (control) => [
      control,
      { box: control.getBoundingClientRect(), meaning: meaningOf(control) },
    ]),
  );
}

/** An element may stay where it is and yet become another control. */
function meaningOf(control: Element): string {
  return `${document.querySelector('main')?.dataset.stage}${control.textContent}`;
}
