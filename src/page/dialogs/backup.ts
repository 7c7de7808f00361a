// The news of a backup where there is no library to tell it, and the list of set-aside saves.
import { html, type TemplateResult } from 'lit-html';
import { say, text } from '../../platform/say.ts';
import type { BackupAction, BackupState, Row } from '../../saves/backupState.ts';
import { button } from '../dom.ts';
import { primary, type Modal } from './modal.ts';

type Dispatch = (action: BackupAction) => void;

export function backupDialog({ dialog, news, rows }: BackupState, dispatch: Dispatch): Modal | null {
  if (!dialog) return null;
  const told = html`<p role="alert">${news.map(say).join(' ')}</p>`;
  const ending = { buttons: primary(text('dialog.done'), true), onClose: () => dispatch({ type: 'close' }) };
  if (dialog !== 'setAside') {
    return { name: 'news', title: text(`dialog.backup.${dialog}`), body: told, ...ending };
  }
  return {
    name: 'set-aside',
    title: text('dialog.setAside.title'),
    body: html`<p class="quiet">${text('dialog.setAside.about', { count: rows.length })}</p>
      ${told}
      <ul class="lists">
        ${rows.map((row) => rowOf(row, dispatch))}
      </ul>`,
    ...ending,
  };
}

function rowOf({ item, what, name, when, isDeleted }: Row, dispatch: Dispatch): TemplateResult {
  const offer = (type: 'retry' | 'export'): TemplateResult | null =>
    isDeleted ? null : button(text(`dialog.setAside.${type}`), () => dispatch({ type, item }));
  // Delete and Undo are one button, so that it keeps the focus.
  const last = button(text(isDeleted ? 'button.undo' : 'dialog.setAside.delete'), () =>
    dispatch({ type: isDeleted ? 'undo' : 'delete', item }),
  );
  return html`<li>
    <span>
      <b>${say(what)}</b> <bdi>${name}</bdi><br />
      <span class="quiet">${isDeleted ? text('dialog.lists.deleted') : say(when)}</span>
    </span>
    <div class="row" role="group" aria-label=${name ?? say(what)}>
      ${offer('retry')}${offer('export')}${last}
    </div>
  </li>`;
}
