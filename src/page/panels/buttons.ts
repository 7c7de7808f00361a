// The buttons around the field.
import { html, type TemplateResult } from 'lit-html';
import type { Control } from '../../play/actions.ts';
import { controlsOf } from '../../play/controls.ts';
import { viewOf } from '../../play/state.ts';
import { button } from '../dom.ts';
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
    | 'stop'
    | 'sendBack'
    | 'copyLink'
  );

/** A button that is there only while the state offers it. */
export function controlButton({ state, dispatch }: Store, type: Plain): TemplateResult | null {
  return controlsOf(state).includes(type) ? button(text(`button.${type}`), () => dispatch({ type })) : null;
}

export function roundButtons(store: Store): TemplateResult | null {
  if (viewOf(store.state.session).stage === 0) return null;
  return html`<div id="actions">
    ${controlButton(store, 'sayIt')} ${controlButton(store, 'hint')} ${controlButton(store, 'showClue')}
    ${controlButton(store, 'giveUp')} ${controlButton(store, 'sendBack')}
    ${controlButton(store, 'shareResult')}
  </div>`;
}
