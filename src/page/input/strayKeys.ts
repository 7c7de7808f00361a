// Keeps a physical keyboard pointed at the game, whatever was clicked last.
import { onPointerChoice } from '../../platform/pointer.ts';
import { byId } from '../dom.ts';
import type { GameStore } from '../store.ts';
import { focusField } from './field.ts';

/** The code that browsers give every key that an input method has taken. */
const COMPOSITION_KEY_CODE = 229;

const OTHER_FIELDS = 'input[type=text]:not(#field)';

export function connectStrayKeys(store: GameStore): void {
  const capture = { capture: true };
  addEventListener(
    'keydown',
    (event) => {
      const isSecondEnter = event.key === 'Enter' && (event.repeat || isComposing(event));
      if (isSecondEnter && !isOn(event, 'textarea')) event.preventDefault();
      if (isTabToName(event, store)) {
        event.preventDefault();
        return byId('name').focus();
      }
      if (!isStrayLetter(event)) return;
      if (store.screen.field) return focusField();
      // There is no field at the reveal, but a fast typist's last guess must still be told from a bare Enter.
      event.preventDefault();
      store.dispatch({ type: 'type', text: event.key });
    },
    capture,
  );
  // A clicked control would otherwise keep the focus, and the next Enter would press it again.
  addEventListener(
    'click',
    (event) => event.detail > 0 && !isOn(event, 'select, #notices p, #finale form, #name') && focusField(),
    capture,
  );
  // A text field reports a change too, as a click leaves it for another field, which must keep the focus.
  onPointerChoice(() => document.activeElement instanceof HTMLSelectElement && focusField());
}

/** Whoever tabs out of a secret means the next field. On a button between them, her name would go into the secret. */
function isTabToName(event: KeyboardEvent, { screen }: GameStore): boolean {
  const isAsked = screen.stage === 0 && screen.name !== null && screen.typed !== '';
  return isAsked && event.key === 'Tab' && !event.shiftKey && isOn(event, '#field');
}

/** Whether Enter or Escape is the sketch's to take: nothing else has a use for it. */
export function isForSketch(event: KeyboardEvent): boolean {
  if (event.repeat || !isForGame(event) || isOn(event, `select, ${OTHER_FIELDS}`)) return false;
  return event.key !== 'Enter' || !isOn(event, 'button:not(#next), a, summary');
}

/** Whether a key writes something, but the focused element has no use for it. */
function isStrayLetter(event: KeyboardEvent): boolean {
  if (!isForGame(event) || isOn(event, `#field, ${OTHER_FIELDS}`)) return false;
  if (event.key === ' ') return !isOn(event, 'button:not(#next), input, select, summary, #history');
  return /^(.|Backspace|Dead)$/u.test(event.key);
}

function isForGame(event: KeyboardEvent): boolean {
  const isAltGr = event.getModifierState('AltGraph') || (event.ctrlKey && event.altKey);
  const isShortcut = (event.ctrlKey || event.metaKey) && !isAltGr;
  return !(
    isShortcut ||
    isComposing(event) ||
    event.defaultPrevented ||
    document.querySelector('dialog[open]')
  );
}

/** Safari ends the composition before it sends the Enter that confirmed it, so the code is checked too. */
function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === COMPOSITION_KEY_CODE;
}

function isOn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
