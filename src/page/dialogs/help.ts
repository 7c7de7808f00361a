import { html } from 'lit-html';
import { RULES } from '../../game/rules/index.ts';
import type { Message } from '../../messages/message.ts';
import { text } from '../../platform/say.ts';
import type { Dispatch } from '../../play/actions.ts';
import { button, HAS_KEYBOARD } from '../dom.ts';
import { problemLine } from './inputs.ts';
import { primary, type Modal } from './modal.ts';

const STEPS = ['dialog.help.secret', 'dialog.help.guess', 'dialog.help.reveal'] as const;

/** The single file has no licences.txt beside it, and no need to be downloaded. */
const IS_SINGLE_FILE = import.meta.env.MODE === 'single';

export function helpDialog(
  problem: Message | null,
  isKeptOffline: boolean,
  dispatch: Dispatch,
): Omit<Modal, 'onClose'> {
  return {
    name: 'help',
    title: text('header.help'),
    body: html`<ol>
        ${STEPS.map((step) => html`<li>${text(step, { device: HAS_KEYBOARD ? 'keyboard' : 'touch' })}</li>`)}
      </ol>
      ${RULES.map((rules) => html`<p><b>${text(`rules.${rules}`)}.</b> ${text(`rules.${rules}.summary`)}</p>`)}
      ${HAS_KEYBOARD ? html`<p>${text('dialog.help.keys')}</p>` : null}
      ${isKeptOffline ? html`<p class="quiet">${text('canvas.offlineReady')}</p>` : null}
      <p class="quiet">
        ${text('dialog.help.private')}
        ${IS_SINGLE_FILE ? null : html`<a href="licences.txt" target="_blank">${text('dialog.help.licences')}</a>`}
      </p>`,
    buttons: [
      problemLine(problem),
      IS_SINGLE_FILE
        ? button(text('dialog.help.licences'), () => dispatch({ type: 'open', dialog: 'licences' }))
        : button(text('dialog.help.download'), () => dispatch({ type: 'downloadGame' })),
      primary(text('dialog.play'), true),
    ],
  };
}
