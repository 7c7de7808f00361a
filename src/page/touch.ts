// On a touch screen, the device's keyboard opens only on a tap on the field or the sheet, and never covers the board.
import { byId, HAS_KEYBOARD, isOn } from './dom.ts';

/** A window that has lost this much of its height while the field is in use has a keyboard over it. */
const KEYBOARD_SHARE = 0.2;

export function connectTouch(): void {
  if (HAS_KEYBOARD) return;
  // It is looked up each time, because the page replaces it.
  const field = (): HTMLInputElement => byId('field');
  const takesText = (): boolean => !field().readOnly && !byId('entry').hidden;
  let [widthBefore, heightBefore] = [0, 0];

  const fit = (): void => {
    // A phone that has been turned is lower without any keyboard, so its keyboard is put away and all starts afresh.
    if (field().inputMode === 'text' && document.documentElement.clientWidth !== widthBefore) {
      field().inputMode = 'none';
      field().blur();
      field().focus();
    }
    const height = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
    const isOpen = field().inputMode === 'text' && height < heightBefore * (1 - KEYBOARD_SHARE);
    document.body.classList.toggle('keyboard-open', isOpen);
    // Safari lays its keyboard over the page, and scrolls, where others shrink the page.
    document.body.style.setProperty('--visible-height', isOpen ? `${height}px` : null);
    if (isOpen) scrollTo(0, 0);
  };

  field().inputMode = 'none';
  byId('game').addEventListener('click', (event) => {
    if (!isOn(event, '#field, #words, canvas') || field().inputMode === 'text' || !takesText()) return;
    [widthBefore, heightBefore] = [document.documentElement.clientWidth, innerHeight];
    field().blur();
    field().inputMode = 'text';
    field().focus();
  });
  byId('entry').addEventListener('focusout', () => {
    field().inputMode = 'none';
    fit();
  });
  // Submit and the sheet leave the focus, and so the keyboard, where it is.
  addEventListener('mousedown', (event) => isOn(event, '#entry button, canvas') && event.preventDefault());
  visualViewport?.addEventListener('resize', fit);
}
