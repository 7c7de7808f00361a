// The line above the sheet: a match's scores, what the computer is doing, or the offer to continue.
import { html, type TemplateResult } from 'lit-html';
import type { Dispatch } from '../../play/actions.ts';
import type { Screen } from '../../play/screen.ts';
import type { Offer } from '../../play/state.ts';
import { iconButton } from '../dom.ts';
import { say, text } from '../../platform/say.ts';
import '../styles/homework.css';
import { controlButtons } from './buttons.ts';
import { nameInput, pickInputs } from './modeInputs.ts';
import { scoreboard, turnLine } from './scoreboard.ts';

export function banner(screen: Screen, dispatch: Dispatch): TemplateResult {
  const { offer, stage, controls } = screen;
  const line = offer?.where ?? screen.banner;
  const isMatch = controls.includes('endMatch') || screen.finale !== null;
  const turn = stage === 1 ? (screen.scoreboard?.guesser ?? null) : null;
  return html`<div
    id="banner"
    class=${screen.isHomework ? 'match homework' : isMatch ? 'match' : ''}
    ?hidden=${line === null && !isMatch}
  >
    ${screen.scoreboard && turn !== null ? turnLine(screen.scoreboard, turn) : null}
    <p aria-live="polite" class=${turn === null ? '' : 'spoken'}>${say(line)}</p>
    ${screen.scoreboard && scoreboard(screen.scoreboard, turn)}
    <div class="row">
      ${offer && offerButtons(offer, dispatch)}
      ${controlButtons(screen, dispatch, ['saveList', 'playInTeams', 'undo', 'shareMatch', 'endMatch'])}
      ${stage === 0 ? null : controlButtons(screen, dispatch, ['copyLink'])} ${nameInput(screen, dispatch)}
      ${pickInputs(screen, dispatch)} ${controlButtons(screen, dispatch, ['stop'])}
    </div>
  </div>`;
}

function offerButtons({ id }: Offer, dispatch: Dispatch): TemplateResult {
  return html`<button class="primary" @click=${() => dispatch({ type: 'continue' })}>
      ${text(id === null ? 'button.openAgain' : 'button.continue')}
    </button>
    ${iconButton('close', text('button.notNow'), () => dispatch({ type: 'dismissOffer' }))}`;
}
