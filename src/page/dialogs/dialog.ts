import { button, byId, element, icon } from '../dom.ts';
import { focusField } from '../field.ts';

export interface DialogPlan {
  readonly title: string;
  readonly body: readonly Node[];
  readonly buttons?: readonly HTMLElement[];
  readonly className?: string;
  /** What Enter and the primary button do. Returning false keeps the dialog open. */
  readonly onSubmit?: () => boolean | void;
  readonly onClose?: () => void;
  readonly onDrop?: (file: File) => void;
}

const closers = new Set<() => void>();

/** Opens a modal dialog, and gives the function that closes it. Closing removes it, and any secret in it. */
export function openDialog({
  title,
  body,
  buttons = [],
  className = '',
  onSubmit,
  onClose,
  onDrop,
}: DialogPlan): () => void {
  const close = (): void => {
    if (!closers.delete(close)) return;
    dialog.close();
    dialog.remove();
    // The browser gives the focus back to the field, but not the caret, so typing would go nowhere.
    if (document.activeElement?.matches('body, #field')) {
      byId('field').blur();
      focusField();
    }
    onClose?.();
  };
  const form = element('form', { autocomplete: 'off' }, element('h2', {}, title), ...body);
  if (buttons.length > 0) form.append(element('div', { className: 'buttons' }, ...buttons));
  form.onsubmit = (event) => {
    event.preventDefault();
    if (onSubmit?.() !== false) close();
  };
  const cross = button(icon('close'), close, { className: 'icon', ariaLabel: 'Close' });
  const dialog = element('dialog', { className, ariaLabel: title, onclose: close }, form, cross);
  dialog.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || !onDrop) return;
    event.preventDefault();
    onDrop(file);
  };
  closers.add(close);
  document.body.append(dialog);
  dialog.showModal();
  dialog.scrollTop = 0;
  return close;
}

export function closeDialogs(): void {
  for (const close of [...closers].reverse()) close();
}

/** The button that submits a dialog. */
export function primary(label: string, autofocus: boolean = false): HTMLButtonElement {
  return element('button', { className: 'primary', autofocus }, label);
}

/** Asks before something is lost. A hasty Enter gives the safe answer. */
export function confirmLoss(title: string, text: string, yes: string, no: string): Promise<boolean> {
  return new Promise((resolve) => {
    let isAgreed = false;
    const agree = button(yes, () => {
      isAgreed = true;
      close();
    });
    const close = openDialog({
      title,
      body: [element('p', {}, text)],
      buttons: [agree, primary(no, true)],
      onClose: () => resolve(isAgreed),
    });
  });
}
