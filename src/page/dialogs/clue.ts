import { html } from 'lit-html';
import { clueRefusalOf } from '../../game/clue.ts';
import { cluePreview } from '../../play/screen.ts';
import { say, text } from '../say.ts';
import type { Store } from '../store.ts';
import { openDialog, primary } from './dialog.ts';
import { checkbox, problemLine, remark, textInput } from './inputs.ts';

export function openClue(store: Store): void {
  const { state, dispatch } = store;
  const clue = { text: '', shown: true, ...state.session.game.clue };
  openDialog({
    name: 'clue',
    contents: () => ({
      title: text('dialog.clue.title'),
      body: [
        textInput(text('dialog.clue.label'), clue.text, (typed) => (clue.text = typed)),
        checkbox(text('dialog.clue.shown'), clue.shown, (shown) => (clue.shown = shown)),
        remark(text('dialog.clue.explained')),
        html`<p><b>${clueRefusalOf(clue.text) ? null : say(cluePreview(store.state, clue.text))}</b></p>`,
        problemLine(clueRefusalOf(clue.text)),
      ],
      buttons: primary(text('dialog.save')),
    }),
    onSubmit: () => clueRefusalOf(clue.text) === null && dispatch({ type: 'setClue', ...clue }),
  });
}
