// The dialog in which a pupil corrects her name.
import type { Message } from '../../messages/message.ts';
import { problemLine, textInput } from '../../page/inputs.ts';
import { openDialog, primary } from '../../page/modal.ts';
import { text } from '../../platform/say.ts';
import { dataIn } from '../../play/mode.ts';
import type { Store } from '../../play/store.ts';
import { checkName } from './door.ts';
import { HOMEWORK } from './mode.ts';

export function openNameDialog(store: Store): void {
  let name = dataIn(store.state.session, HOMEWORK)?.pupil.name ?? '';
  let problem: Message | null = null;
  const close = openDialog(store, () => ({
    name: 'name',
    title: text('door.rename'),
    body: [textInput(text('field.name'), name, (typed) => (name = typed)), problemLine(problem)],
    buttons: primary(text('dialog.save')),
    onSubmit() {
      problem = checkName(name);
      store.dispatch({ type: 'rename', name });
      if (!problem) close();
    },
  }));
}
