// On a touch screen, the device's keyboard opens only on a tap in the field, and never covers the board.

/** A window that has lost this much of its height while the field is in use has a keyboard over it. */
const KEYBOARD_SHARE = 0.2;

export function connectTouch(): void {
  const form = document.querySelector<HTMLFormElement>('#entry');
  if (!form || !matchMedia('(pointer: coarse)').matches) return;
  // It is looked up each time, because the page replaces it.
  const field = (): HTMLInputElement => form.elements.namedItem('field') as HTMLInputElement;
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
  form.addEventListener('click', ({ target }) => {
    if (target !== field() || field().inputMode === 'text') return;
    [widthBefore, heightBefore] = [document.documentElement.clientWidth, innerHeight];
    field().blur();
    field().inputMode = 'text';
    field().focus();
  });
  form.addEventListener('focusout', () => {
    field().inputMode = 'none';
    fit();
  });
  // Submit leaves the focus, and so the keyboard, where it is.
  form.addEventListener('mousedown', (event) => event.target !== field() && event.preventDefault());
  visualViewport?.addEventListener('resize', fit);
}
