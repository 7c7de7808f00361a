// Under the field in stage 0: the options, what can be done with a secret, and the other ways in.
import { html, type TemplateResult } from 'lit-html';
import type { Action, Dispatch } from '../../play/actions.ts';
import type { Screen } from '../../play/screen.ts';
import { button, icon } from '../dom.ts';
import { text } from '../../platform/say.ts';
import { controlButtons } from './buttons.ts';
import { nameField } from './modeInputs.ts';
import { options } from './options.ts';

export function choices(screen: Screen, dispatch: Dispatch): TemplateResult | null {
  if (screen.stage !== 0) return null;
  return html`<div id="start">
    ${options(screen, dispatch)}
    <div id="for-secret">${forSecret(screen, dispatch)}</div>
    ${screen.controls.includes('pick') ? waysIn(screen, dispatch) : null}
  </div>`;
}

/** Until there is a secret, a line on the rules keeps the place, so that nothing moves as one is begun. */
function forSecret(screen: Screen, dispatch: Dispatch): TemplateResult {
  const { controls, options: chosen, view } = screen;
  const hasSecret = controls.includes('copyLink');
  const name = nameField(screen, dispatch);
  const clue = button(text(view.hasClue ? 'button.editClue' : 'button.addClue'), () =>
    dispatch({ type: 'open', dialog: 'clue' }),
  );
  const summary = chosen && html`<p id="rules-line">${text(`rules.${chosen.rules}.summary`)}</p>`;
  return html`${hasSecret ? clue : name ? null : summary}${name}${controlButtons(screen, dispatch, ['copyLink', 'computerGuesses'])}`;
}

function waysIn({ due }: Screen, dispatch: Dispatch): TemplateResult {
  const way = (picture: string, label: string, action: Action): TemplateResult =>
    html`<button class=${picture} @click=${() => dispatch(action)}>${icon(picture)}${label}</button>`;
  return html`<div id="choices">
    ${due > 0 ? way('review', text('button.review', { count: due }), { type: 'review' }) : null}
    ${way('daily', text('button.daily'), { type: 'daily' })}
    ${way('pick', text('button.pick'), { type: 'pick' })}
    ${way('list', text('button.lists'), { type: 'open', dialog: 'lists' })}
    ${way('cup', text('button.match'), { type: 'open', dialog: 'matchSetup' })}
  </div>`;
}
