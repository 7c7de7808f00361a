// Around the field in stage 0: the three ways to play.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { PlainId } from '../../messages/message.ts';
import type { Action, Dispatch } from '../../play/actions.ts';
import type { Screen } from '../../play/screen.ts';
import { icon } from '../dom.ts';
import { text } from '../../platform/say.ts';
import '../styles/name.css';
import { nameField } from './modeInputs.ts';

export function choices(screen: Screen, dispatch: Dispatch): TemplateResult | null {
  const { stage, view, controls, isComputerGuessing, due } = screen;
  if (stage !== 0 || !controls.includes('copyLink')) return null;

  const sender = nameField(screen, dispatch);
  const choice = (label: PlainId, action: Action, isPressed?: boolean): TemplateResult =>
    html`<button aria-pressed=${isPressed ?? nothing} @click=${() => dispatch(action)}>
      ${text(label)}
    </button>`;
  const group = (name: 'alone' | 'friend' | 'class', buttons: TemplateResult[]): TemplateResult => {
    const heading = html`<b id=${name} .style=${`grid-column-end: span ${buttons.length}`}
      >${icon(name)}${text(`way.${name}`)}</b
    >`;
    return html`<div role="group" aria-labelledby=${name}>
      ${name === 'friend' ? html`<div class="sender">${heading}${sender}</div>` : heading}${buttons}
    </div>`;
  };
  const review = html`<button class="primary" @click=${() => dispatch({ type: 'review' })}>
    ${text('button.review', { count: due })}
  </button>`;
  const alone = [
    choice('button.daily', { type: 'daily' }),
    choice('button.pick', { type: 'pick' }),
    choice('button.computerGuesses', { type: 'toggleComputer' }, isComputerGuessing),
  ];
  const withFriend = [
    choice('button.copyLink', { type: 'copyLink' }),
    choice(view.hasClue ? 'button.editClue' : 'button.addClue', { type: 'open', dialog: 'clue' }),
  ];
  const withClass = [
    choice('button.lists', { type: 'open', dialog: 'lists' }),
    choice('button.match', { type: 'open', dialog: 'matchSetup' }),
  ];
  if (!controls.includes('pick')) return html`<div id="actions">${sender}${withFriend}</div>`;
  return html`<div id="choices">
    ${group('alone', due > 0 ? [review, ...alone] : alone)} ${group('friend', withFriend)}
    ${group('class', withClass)}
  </div>`;
}
