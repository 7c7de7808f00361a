// Keeps a physical keyboard pointed at the game, whatever was clicked last.
import { hasTypedSecret } from '../play/state.ts';
import type { Store } from '../play/store.ts';
import { byId, isOn } from './dom.ts';
import { focusField } from './field.ts';

/** The code that browsers give every key that an input method has taken. */
const COMPOSITION_KEY_CODE = 229;

export function connectStrayKeys(store: Store): void {
  const capture = { capture: true };
  addEventListener(
    'keydown',
    (event) => {
      const isSecondEnter = event.key === 'Enter' && (event.repeat || isComposing(event));
      if (isSecondEnter && !isOn(event, 'textarea')) event.preventDefault();
      // Whoever tabs out of a secret means the clue. On a button between them, it would be typed into the secret.
      const hasClue = store.screen.takesSecret && hasTypedSecret(store.state);
      if (event.key === 'Tab' && !event.shiftKey && isOn(event, '#field') && hasClue) {
        event.preventDefault();
        return byId('clue').focus();
      }
      if (!isStrayLetter(event)) return;
      if (store.screen.stage !== 2) return focusField();
      // There is no field at the reveal, but a fast typist's last guess must still be told from a bare Enter.
      event.preventDefault();
      store.dispatch({ type: 'type', text: event.key });
    },
    capture,
  );
  // A clicked control would otherwise keep the focus, and the next Enter would press it again.
  addEventListener(
    'click',
    (event) => event.detail > 0 && !isOn(event, 'select, #notices :is(p, input), #clue') && focusField(),
    capture,
  );
  // A list that was chosen from by mouse or finger gives the focus back. One that is stepped through by keys keeps it.
  let isPointing = false;
  addEventListener('keydown', () => (isPointing = false), capture);
  addEventListener('pointerdown', () => (isPointing = true), capture);
  addEventListener(
    'change',
    () => isPointing && document.activeElement instanceof HTMLSelectElement && focusField(),
    capture,
  );
}

/** Whether Enter or Escape is the sketch's to take: nothing else has a use for it. */
export function isForSketch(event: KeyboardEvent): boolean {
  if (event.repeat || !isForGame(event) || isOn(event, 'select, input:not(#field, #clue)')) return false;
  return event.key !== 'Enter' || !isOn(event, 'button:not(#next), a, summary');
}

/** Whether a key writes something, but the focused element has no use for it. */
function isStrayLetter(event: KeyboardEvent): boolean {
  if (!isForGame(event) || isOn(event, 'input[type=text]')) return false;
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
