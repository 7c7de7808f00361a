// Keeps a physical keyboard pointed at the field, whatever was clicked last.
import { viewOf } from '../../play/state.ts';
import type { Store } from '../store.ts';
import { focusField } from './field.ts';

/** The code that browsers give every key that an input method has taken. */
const COMPOSITION_KEY_CODE = 229;

export function connectStrayKeys(store: Store): void {
  let isPointing = false;

  addEventListener(
    'keydown',
    (event) => {
      isPointing = false;
      const isSecondEnter = event.key === 'Enter' && (event.repeat || isComposing(event));
      if (isSecondEnter && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
      if (viewOf(store.state.session).stage === 2) typeAtReveal(store, event);
      // A closed list would take a typed word as a search, and change the language.
      else if (event.target instanceof HTMLSelectElement && isStray(event)) focusField();
    },
    { capture: true },
  );
  addEventListener('pointerdown', () => (isPointing = true), { capture: true });

  // A clicked button would otherwise keep the focus, and the next Enter would press it again.
  addEventListener(
    'click',
    ({ detail, target }) => {
      const isSelecting =
        target instanceof Element && target.closest('select, #notices p, #finale form, #name');
      if (detail > 0 && !isSelecting) focusField();
    },
    { capture: true },
  );
  addEventListener('change', () => isPointing && focusField(), { capture: true });
}

/** There is no field at the reveal, but a fast typist's last guess must still be told from a bare Enter. */
function typeAtReveal({ state: { draft }, dispatch }: Store, event: KeyboardEvent): void {
  const isTyping = draft !== '' && (event.key === ' ' || event.key === 'Enter');
  if (!isForGame(event) || !(isTyping || (event.key !== 'Enter' && isStray(event)))) return;
  event.preventDefault();
  if (event.key === 'Enter') dispatch({ type: 'enter', text: draft });
  else dispatch({ type: 'type', text: event.key === 'Backspace' || event.key === 'Escape' ? '' : event.key });
}

/** Whether a key is meant for the game, but the focused element has no use for it. */
export function isStray(event: KeyboardEvent): boolean {
  if (!isForGame(event)) return false;
  const isOn = (selector: string): boolean =>
    event.target instanceof Element && event.target.matches(selector);
  if (event.key === 'Escape') return !isOn('select');
  if (isOn('#field, #finale input, #name')) return false;
  if (event.key === 'Enter') return !isOn('button, a, select');
  if (event.key === ' ') return !isOn('button, input, select, #history');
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
