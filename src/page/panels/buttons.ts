// The buttons around the field.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { MessageId } from '../../messages/message.ts';
import type { Control } from '../../play/actions.ts';
import { controlsOf } from '../../play/controls.ts';
import { viewOf } from '../../play/state.ts';
import { button, icon } from '../dom.ts';
import { opener } from '../parts.ts';
import { text } from '../say.ts';
import type { Store } from '../store.ts';

type Plain = Control &
  (
    | 'hint'
    | 'showClue'
    | 'giveUp'
    | 'shareResult'
    | 'shareMatch'
    | 'endMatch'
    | 'undo'
    | 'sayIt'
    | 'saveList'
    | 'playInTeams'
    | 'pick'
  );

/** A button that is there only while the state offers it. */
export function controlButton(
  { state, dispatch }: Store,
  type: Plain,
  label: MessageId = `button.${type}`,
): TemplateResult | null {
  return controlsOf(state).includes(type) ? button(text(label), () => dispatch({ type })) : null;
}

export function roundButtons(store: Store): TemplateResult | null {
  if (viewOf(store.state.session).stage === 0) return null;
  return html`<div id="actions">
    ${controlButton(store, 'sayIt')} ${controlButton(store, 'hint')} ${controlButton(store, 'showClue')}
    ${controlButton(store, 'giveUp')} ${controlButton(store, 'pick', 'button.pickAgain')}
    ${controlButton(store, 'shareResult')}
  </div>`;
}

export function choices(store: Store): TemplateResult | null {
  const { session } = store.state;
  const view = viewOf(session);
  if (!controlsOf(store.state).includes('copyLink')) return null;
  const choice = (
    picture: string,
    label: MessageId,
    onClick: () => void,
    isPressed?: boolean,
  ): TemplateResult =>
    html`<button class=${picture} aria-pressed=${isPressed ?? nothing} @click=${onClick}>
      ${icon(picture)}${text(label)}
    </button>`;
  const send = (type: Control) => () => store.dispatch({ type });
  const isFree = controlsOf(store.state).includes('pick');

  return html`<div id="choices" role="group" aria-label=${text('group.choices')}>
    ${isFree ? choice('dice', 'button.pick', send('pick')) : null}
    ${isFree ? choice('robot', 'button.computerGuesses', send('toggleComputer'), session.mode.kind === 'computerGuesses') : null}
    ${choice('clue', view.hasClue ? 'button.editClue' : 'button.addClue', opener(store, 'openClue'))}
    ${choice('link', 'button.copyLink', send('copyLink'))}
    ${isFree ? choice('list', 'button.lists', opener(store, 'openLists')) : null}
    ${isFree ? choice('cup', 'button.match', opener(store, 'openMatchSetup')) : null}
  </div>`;
}
