// The line above the sheet: a match's scores, what the computer is doing, or the offer to continue.
import { html, type TemplateResult } from 'lit-html';
import { wayOf } from '../../play/modes/index.ts';
import { offerOf } from '../../play/resuming.ts';
import { viewOf } from '../../play/state.ts';
import { iconButton } from '../dom.ts';
import { say, text } from '../say.ts';
import type { Store } from '../store.ts';
import { controlButton } from './buttons.ts';
import { modeInputs } from './modeInputs.ts';
import { scoreboard } from './scoreboard.ts';

export function banner(store: Store): TemplateResult {
  const { state, dispatch } = store;
  const { mode, game } = state.session;
  const offer = offerOf(state);
  const line = offer?.where ?? wayOf(mode).banner?.(mode, viewOf(state.session)) ?? null;
  const isMatch = mode.kind === 'inMatch';
  const offerButtons = html`<button class="primary" @click=${() => dispatch({ type: 'continue' })}>
      ${text(offer?.id === null ? 'button.openAgain' : 'button.continue')}
    </button>
    ${iconButton('close', text('button.notNow'), () => dispatch({ type: 'dismissOffer' }))}`;
  return html`<div id="banner" class=${isMatch ? 'match' : ''} ?hidden=${line === null && !isMatch}>
    <p aria-live="polite">${isMatch && !line ? html`<bdi>${mode.name}</bdi>` : say(line)}</p>
    ${isMatch ? scoreboard(mode.match, game) : null}
    <div class="row">
      ${offer ? offerButtons : null} ${controlButton(store, 'saveList')}
      ${controlButton(store, 'playInTeams')} ${controlButton(store, 'undo')}
      ${controlButton(store, 'shareMatch')} ${controlButton(store, 'endMatch')}
      ${game.secret === null ? null : controlButton(store, 'copyLink')} ${modeInputs(store)}
      ${controlButton(store, 'stop')}
    </div>
  </div>`;
}
