// Around the field in stage 0: the three ways to play.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { MessageId } from '../../messages/message.ts';
import type { Control } from '../../play/actions.ts';
import { controlsOf } from '../../play/controls.ts';
import { viewOf } from '../../play/state.ts';
import { icon } from '../dom.ts';
import { opener } from '../parts.ts';
import { text } from '../say.ts';
import type { Store } from '../store.ts';

export function choices(store: Store): TemplateResult | null {
  const { session } = store.state;
  const { stage, hasClue } = viewOf(session);
  const controls = controlsOf(store.state);
  if (stage !== 0 || !controls.includes('copyLink')) return null;

  const send = (type: Control) => () => store.dispatch({ type });
  const choice = (label: MessageId, onClick: () => void, isPressed?: boolean): TemplateResult =>
    html`<button aria-pressed=${isPressed ?? nothing} @click=${onClick}>${text(label)}</button>`;
  const way = (name: 'alone' | 'friend' | 'class', ...buttons: TemplateResult[]): TemplateResult =>
    html`<div role="group" aria-labelledby=${name}>
      <b id=${name}>${icon(name)}${text(`way.${name}`)}</b>${buttons}
    </div>`;
  const forFriend = [
    choice('button.copyLink', send('copyLink')),
    choice(hasClue ? 'button.editClue' : 'button.addClue', opener(store, 'openClue')),
  ];
  if (!controls.includes('pick')) return html`<div id="actions">${forFriend}</div>`;

  return html`<div id="choices">
    ${way('alone', choice('button.daily', send('daily')), choice('button.pick', send('pick')), choice('button.computerGuesses', send('toggleComputer'), session.mode.kind === 'computerGuesses'))}
    ${way('friend', ...forFriend)}
    ${way('class', choice('button.lists', opener(store, 'openLists')), choice('button.match', opener(store, 'openMatchSetup')))}
  </div>`;
}
