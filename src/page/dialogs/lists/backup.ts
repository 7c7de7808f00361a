// The way to backups from the dialogs that have no state and update of their own yet.
import { type TemplateResult } from 'lit-html';
import { message, type Message } from '../../../messages/message.ts';
import { text } from '../../../platform/say.ts';
import { button } from '../../dom.ts';
import { showNews } from '../dialog.ts';
import { legacy, type Store } from '../legacyStore.ts';

export function onRestored(_: unknown): void {}

export async function backUp(): Promise<Message> {
  legacy.dialogs.backUp();
  return message('verbatim', { text: '' });
}

export const restoreIfBackup = (_: Store, file: File): Promise<boolean> => legacy.dialogs.restore(file);

export function restoreButton(store: Store): TemplateResult {
  return button(text('dialog.backup.restore'), () => {
    const picker = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
    const use = async (file: File | undefined): Promise<void> => {
      if (file && !(await restoreIfBackup(store, file))) {
        showNews('dialog.backup.restore', [message('dialog.backup.notBackup')]);
      }
    };
    picker.onchange = () => store.inBackground(use(picker.files?.[0]));
    picker.click();
  });
}
