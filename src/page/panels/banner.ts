// The line above the sheet: a match's scores, what the computer is doing, or the offer to continue.
import { html, type TemplateResult } from 'lit-html';
import type { Game } from '../../game/game.ts';
import { standings, withResult, type Match } from '../../game/match.ts';
import { wayOf } from '../../play/modes/index.ts';
import { offerOf } from '../../play/resuming.ts';
import { viewOf } from '../../play/state.ts';
import { button, iconButton } from '../dom.ts';
import { opener } from '../parts.ts';
import { say, text } from '../say.ts';
import type { Store } from '../store.ts';
import { controlButton } from './buttons.ts';

export function banner(store: Store): TemplateResult {
  const { state, dispatch } = store;
  const { mode, game } = state.session;
  const offer = offerOf(state);
  const line = offer?.where ?? wayOf(mode).banner?.(mode, viewOf(state.session)) ?? null;
  const offerButtons = html`<button class="primary" @click=${() => dispatch({ type: 'continue' })}>
      ${text(offer?.id === null ? 'button.openAgain' : 'button.continue')}
    </button>
    ${iconButton('close', text('button.notNow'), () => dispatch({ type: 'dismissOffer' }))}`;
  return html`<div id="banner" ?hidden=${line === null}>
    <p aria-live="polite">${say(line)}</p>
    ${mode.kind === 'inMatch' ? scores(mode.match, game) : null}
    <div class="row">
      ${offer ? offerButtons : null} ${controlButton(store, 'saveList')}
      ${controlButton(store, 'playInTeams')} ${controlButton(store, 'undo')}
      ${controlButton(store, 'shareMatch')} ${controlButton(store, 'endMatch')}
      ${mode.kind === 'computerSets' ? button(text('button.change'), opener(store, 'openSettings')) : null}
    </div>
  </div>`;
}

/** A round at its reveal is counted already. */
function scores(match: Match, game: Game): TemplateResult {
  const { guesser } = standings(match);
  const items = standings(withResult(match, game)).scores.map(
    ({ name, points }, player) =>
      html`<li aria-current=${player === guesser}>
        <bdi>${match.players.length > 1 ? name : text('match.you')}</bdi>: <b>${points}</b>
      </li>`,
  );
  return html`<ul aria-label=${text('match.scores')}>
    ${items}
  </ul>`;
}
