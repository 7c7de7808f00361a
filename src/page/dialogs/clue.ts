import { html } from 'lit-html';
import { clueRefusalOf } from '../../game/clue.ts';
import type { Clue } from '../../game/game.ts';
import { say, text } from '../../platform/say.ts';
import type { Dispatch } from '../../play/actions.ts';
import type { Screen } from '../../play/screen.ts';
import { checkbox, problemLine, remark, textInput } from './inputs.ts';
import { primary, type Modal } from './modal.ts';

export function clueDialog(clue: Clue, { cluePreview }: Screen, dispatch: Dispatch): Omit<Modal, 'onClose'> {
  const change = (changed: Partial<Clue>): void =>
    dispatch({ type: 'show', dialog: { ...clue, ...changed, name: 'clue' } });
  return {
    name: 'clue',
    title: text('dialog.clue.title'),
    body: [
      textInput(text('dialog.clue.label'), clue.text, (typed) => change({ text: typed })),
      checkbox(text('dialog.clue.shown'), clue.shown, (shown) => change({ shown })),
      remark(text('dialog.clue.explained')),
      html`<p><b>${say(cluePreview)}</b></p>`,
      problemLine(clueRefusalOf(clue.text)),
    ],
    buttons: primary(text('dialog.save')),
    onSubmit: () => dispatch({ type: 'setClue', text: clue.text, shown: clue.shown }),
  };
}
