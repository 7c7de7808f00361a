import { html } from 'lit-html';
import { RULES } from '../../game/rules/index.ts';
import { HAS_KEYBOARD } from '../dom.ts';
import { text } from '../say.ts';
import { openDialog, primary } from './dialog.ts';

const STEPS = ['dialog.help.secret', 'dialog.help.guess', 'dialog.help.reveal'] as const;

export function openHelp(): void {
  openDialog({
    name: 'help',
    contents: () => ({
      title: text('header.help'),
      body: html`<ol>
          ${STEPS.map((step) => html`<li>${text(step, { device: HAS_KEYBOARD ? 'keyboard' : 'touch' })}</li>`)}
        </ol>
        ${RULES.map((rules) => html`<p><b>${text(`rules.${rules}`)}.</b> ${text(`rules.${rules}.summary`)}</p>`)}
        ${HAS_KEYBOARD ? html`<p>${text('dialog.help.keys')}</p>` : null}
        <p class="quiet">
          ${text('dialog.help.private')}
          <a href="licences.txt" target="_blank">${text('dialog.help.licences')}</a>
        </p>`,
      buttons: primary(text('dialog.play'), true),
    }),
  });
}
