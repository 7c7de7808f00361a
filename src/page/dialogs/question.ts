// Asking before something is lost.
import { html } from 'lit-html';
import type { Question } from '../../play/state.ts';
import { button } from '../dom.ts';
import { say, text } from '../say.ts';
import type { Store } from '../store.ts';
import { closeDialog, openDialog, primary, renderDialogs } from './dialog.ts';

let isWatching = false;

/** From now on, keeps the dialogs in step with the state. */
export function followState(store: Store): void {
  if (isWatching) return;
  isWatching = true;
  store.watch(({ question }) => {
    if (question) openQuestion(store, question);
    else closeDialog('question');
    renderDialogs();
  });
}

/** A hasty Enter gives the safe answer. */
function openQuestion(store: Store, first: Question): void {
  openDialog({
    name: 'question',
    contents() {
      const question = store.state.question ?? first;
      return {
        title: say(question.title),
        body: html`<p>${say(question.text)}</p>`,
        buttons: [
          button(say(question.yes), () => store.dispatch({ type: 'answer', isYes: true })),
          primary(text('ask.keepPlaying'), true),
        ],
      };
    },
    onClose: () => store.state.question && store.dispatch({ type: 'answer', isYes: false }),
  });
}
