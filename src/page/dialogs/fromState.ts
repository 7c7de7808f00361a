// The dialogs that the state calls for, rather than a button.
import { html } from 'lit-html';
import { endedMatchOf } from '../../play/modes/inMatch.ts';
import type { Question } from '../../play/state.ts';
import { button, byId } from '../dom.ts';
import { opener } from '../parts.ts';
import { say, text } from '../say.ts';
import type { Store } from '../store.ts';
import { closeDialog, openDialog, primary, renderDialogs } from './dialog.ts';

export function showDialogs(store: Store): void {
  const { question, session } = store.state;
  if (question) openQuestion(store, question);
  else closeDialog('question');
  if (endedMatchOf(session) && !byId('finale').hasChildNodes()) opener(store, 'showFinale')();
  renderDialogs();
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
