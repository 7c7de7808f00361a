// A modal dialog is a template, shown again after anything is done in it.
import { html, render, type TemplateResult } from 'lit-html';
import type { Message, PlainId } from '../../messages/message.ts';
import { byId, iconButton } from '../dom.ts';
import { focusField } from '../input/field.ts';
import { say, text } from '../../platform/say.ts';

export interface Contents {
  readonly title: string;
  /** A player wrote the title, so it runs in the direction of its own script. */
  readonly isOwnTitle?: boolean;
  readonly body: unknown;
  readonly buttons?: unknown;
}

export interface DialogPlan {
  /** Its class too. No two of one name are open at once. */
  readonly name: string;
  readonly contents: () => Contents;
  /** What Enter and the primary button do. Returning false keeps the dialog open. */
  readonly onSubmit?: () => boolean | void;
  readonly onClose?: () => void;
  readonly onDrop?: (file: File) => void;
}

const opened = new Map<string, { readonly plan: DialogPlan; readonly dialog: HTMLDialogElement }>();

export function openDialog(plan: DialogPlan): void {
  if (opened.has(plan.name)) return;
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.className = plan.name;
  dialog.onclose = () => opened.get(plan.name)?.dialog === dialog && closeDialog(plan.name);
  dialog.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || !plan.onDrop) return;
    event.preventDefault();
    plan.onDrop(file);
  };
  for (const type of ['input', 'change', 'submit']) dialog.addEventListener(type, renderDialogs);
  // A tick box is in between its old and new state while it is being clicked.
  dialog.onclick = ({ target }) => target instanceof Element && target.closest('button') && renderDialogs();
  opened.set(plan.name, { plan, dialog });
  renderDialogs();
  dialog.showModal();
  dialog.scrollTop = 0;
}

/** Closing removes a dialog, and any secret in it. */
export function closeDialog(name: string): void {
  const open = opened.get(name);
  if (!open) return;
  opened.delete(name);
  open.dialog.close();
  open.dialog.remove();
  // The browser gives the focus back to the field, but not the caret, so typing would go nowhere.
  if (document.activeElement?.matches('body, #field')) {
    byId('field').blur();
    focusField();
  }
  open.plan.onClose?.();
}

export function closeDialogs(): void {
  for (const name of [...opened.keys()].reverse()) closeDialog(name);
}

let isRendering = false;

export function renderDialogs(): void {
  // Taking a focused field away fires its `change` in mid-render.
  if (isRendering) return queueMicrotask(renderDialogs);
  isRendering = true;
  try {
    renderEach();
  } finally {
    isRendering = false;
  }
}

function renderEach(): void {
  for (const { plan, dialog } of opened.values()) {
    const { title, isOwnTitle, body, buttons } = plan.contents();
    const submit = (event: Event): void => {
      event.preventDefault();
      if (plan.onSubmit?.() !== false) closeDialog(plan.name);
    };
    dialog.setAttribute('aria-label', title);
    render(
      html`<form autocomplete="off" @submit=${submit}>
          <h2>${isOwnTitle ? html`<bdi>${title}</bdi>` : title}</h2>
          ${body} ${buttons ? html`<div class="buttons">${buttons}</div>` : null}
        </form>
        ${iconButton('close', text('button.close'), () => closeDialog(plan.name))}`,
      dialog,
    );
  }
}

/** The button that submits a dialog. */
export function primary(label: string, hasFocus: boolean = false): TemplateResult {
  return html`<button class="primary" ?autofocus=${hasFocus}>${label}</button>`;
}

/** Says something over whatever is open, which stays as it was. */
export function showNews(title: PlainId, news: readonly Message[]): void {
  closeDialog('news');
  openDialog({
    name: 'news',
    contents: () => ({
      title: text(title),
      body: html`<p role="alert">${news.map(say).join(' ')}</p>`,
      buttons: primary(text('dialog.done'), true),
    }),
  });
}
