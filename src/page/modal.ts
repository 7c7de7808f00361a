// A modal dialog is a template like any other. It is on the page only while it is open.
import { html, render, type TemplateResult } from 'lit-html';
import { text } from '../platform/say.ts';
import type { Store } from '../play/store.ts';
import { byId, iconButton } from './dom.ts';
import { focusField } from './field.ts';

export interface Modal {
  /** Its class. */
  readonly name: string;
  readonly title: string;
  /** A player wrote the title, so it runs in the direction of its own script. */
  readonly isOwnTitle?: boolean;
  readonly body: unknown;
  readonly buttons?: unknown;
  readonly onClose: () => void;
  /** What Enter and the primary button do, if not close it. */
  readonly onSubmit?: () => void;
  readonly onDrop?: (file: File) => void;
}

/** A dialog that closes by itself. */
export type Contents = Omit<Modal, 'onClose'>;

/** Shows a dialog whenever the template gives one. It closes when something else starts to be played. */
export function mountDialog(store: Store, modal: () => Modal | null): () => void {
  const holder = document.body.appendChild(document.createElement('div'));
  const stop = store.watch(({ done }, before) => {
    if (done !== before.done && done?.type === 'start') modal()?.onClose();
    showModal(holder, modal());
  });
  return () => {
    stop();
    showModal(holder, null);
    holder.remove();
  };
}

/** Shows a dialog until it is closed. The template runs again at each `store.refresh()`. Gives what closes it. */
export function openDialog(store: Store, contents: () => Contents): () => void {
  const close: () => void = mountDialog(store, () => ({ ...contents(), onClose: () => close() }));
  return close;
}

/** Shows the dialog in its holder or, given null, takes it away with any secret in it. */
function showModal(holder: HTMLElement, modal: Modal | null): void {
  const before = holder.querySelector('dialog');
  if (before && before.className !== modal?.name) {
    before.close();
    render(null, holder);
    // The browser gives the focus back to the field, but not the caret, so typing would go nowhere.
    if (document.activeElement?.matches('body, #field')) {
      byId('field').blur();
      focusField();
    }
  }
  if (!modal || !holder.isConnected) return;
  render(template(modal), holder);
  const dialog = holder.querySelector('dialog');
  if (dialog && dialog !== before) {
    dialog.showModal();
    dialog.scrollTop = 0;
  }
}

/** The button that submits a dialog. */
export function primary(label: string, hasFocus: boolean = false): TemplateResult {
  return html`<button class="primary" ?autofocus=${hasFocus}>${label}</button>`;
}

function template({
  name,
  title,
  isOwnTitle,
  body,
  buttons,
  onClose,
  onSubmit,
  onDrop,
}: Modal): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    (onSubmit ?? onClose)();
  };
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file || !onDrop) return;
    event.preventDefault();
    onDrop(file);
  };
  // `close` comes late, and must not close a newer dialog. `cancel` is in time, but a second Escape skips it.
  const closed = ({ target }: Event): unknown =>
    target instanceof HTMLDialogElement && target.isConnected && onClose();
  return html`<dialog class=${name} aria-label=${title} @cancel=${closed} @close=${closed} @drop=${drop}>
    <form autocomplete="off" @submit=${submit}>
      <h2>${isOwnTitle ? html`<bdi>${title}</bdi>` : title}</h2>
      ${body} ${buttons ? html`<div class="buttons">${buttons}</div>` : null}
    </form>
    ${iconButton('close', text('button.close'), onClose)}
  </dialog>`;
}
