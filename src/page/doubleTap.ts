// A double tap is one press, whatever its second half lands on: the same control, a neighbour, or something new.
// In a group marked `data-keys`, neighbours may be tapped in quick turn. A button marked `data-repeats` counts every tap.

/** Taps this close in time (ms) and place (px) are one gesture. */
const SOON = 500;
const NEAR = 24;
const NEAR_ON_KEYS = 14;

const ACTS_ONCE = 'button:not([data-repeats]), a, label, select, summary, [type=checkbox], [type=radio]';

interface Press {
  readonly pointer: PointerEvent;
  readonly control: Element;
}

export function connectDoubleTapGuard(): void {
  let pointer: PointerEvent | null = null;
  let counted: Press | null = null;
  let isIgnored = false;
  const first = { capture: true };

  addEventListener('keydown', () => (counted = null), first);
  addEventListener('pointerdown', (event) => (pointer = event), first);
  // A tap ends in a mousedown too, and that is what opens a list or focuses a field.
  const press = (event: MouseEvent): void => {
    const { target, detail } = event;
    if (!pointer || !(target instanceof Element)) return;
    const next = { pointer, control: target.closest(`${ACTS_ONCE}, button, input, textarea`) ?? target };
    isIgnored = counted !== null && isSecondHalf(counted, next, detail);
    if (isIgnored) event.preventDefault();
    else counted = next;
  };
  const click = (event: MouseEvent): void => {
    // A click without a count comes from the keyboard.
    if (isIgnored && event.detail > 0) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    isIgnored = false;
  };
  addEventListener('mousedown', press, first);
  addEventListener('click', click, first);
}

function isSecondHalf(last: Press, { pointer, control }: Press, clicks: number): boolean {
  if (pointer.timeStamp - last.pointer.timeStamp >= SOON) return false;
  // The system counts a mouse's clicks.
  if (pointer.pointerType === 'mouse' && clicks < 2) return false;
  // Twice on the same text selects it.
  if (control === last.control) return control.matches(ACTS_ONCE);
  const areKeys = [control, last.control].every((each) => each.matches('[data-keys] *'));
  return Math.hypot(pointer.x - last.pointer.x, pointer.y - last.pointer.y) < (areKeys ? NEAR_ON_KEYS : NEAR);
}
