import { html } from 'lit-html';
import { RULES } from '../../game/rules/index.ts';
import { causeOf, type Message } from '../../messages/message.ts';
import { download } from '../../platform/download.ts';
import { unpack } from '../../platform/packed.ts';
import { button, HAS_KEYBOARD } from '../dom.ts';
import { linksPart } from '../parts.ts';
import { text } from '../say.ts';
import { openDialog, primary, renderDialogs } from './dialog.ts';
import { problemLine } from './inputs.ts';

const STEPS = ['dialog.help.secret', 'dialog.help.guess', 'dialog.help.reveal'] as const;

export function openHelp(): void {
  let problem: Message | null = null;
  const downloadGame = async (): Promise<void> => {
    try {
      download('hushword.html', await (await linksPart()).fetchSingleFile(), 'text/html');
      problem = null;
    } catch (error) {
      problem = causeOf(error);
    }
    renderDialogs();
  };
  openDialog({
    name: 'help',
    contents: () => ({
      title: text('header.help'),
      body: html`<ol>
          ${STEPS.map((step) => html`<li>${text(step, { device: HAS_KEYBOARD ? 'keyboard' : 'touch' })}</li>`)}
        </ol>
        ${RULES.map((rules) => html`<p><b>${text(`rules.${rules}`)}.</b> ${text(`rules.${rules}.summary`)}</p>`)}
        ${HAS_KEYBOARD ? html`<p>${text('dialog.help.keys')}</p>` : null}
        ${document.body.classList.contains('kept-offline') ? html`<p class="quiet">${text('canvas.offlineReady')}</p>` : null}
        <p class="quiet">
          ${text('dialog.help.private')}
          ${import.meta.env.MODE === 'single' ? null : html`<a href="licences.txt" target="_blank">${text('dialog.help.licences')}</a>`}
        </p>`,
      buttons: [
        problemLine(problem),
        import.meta.env.MODE === 'single'
          ? button(text('dialog.help.licences'), openLicences)
          : button(text('dialog.help.download'), () => void downloadGame()),
        primary(text('dialog.play'), true),
      ],
    }),
  });
}

/** The single file has no licences.txt beside it. */
function openLicences(): void {
  const licences = unpack('/licences.txt');
  openDialog({
    name: 'licences',
    contents: () => ({
      title: text('dialog.help.licences'),
      body: html`<textarea
        readonly
        rows="14"
        lang="en"
        dir="ltr"
        aria-label=${text('dialog.help.licences')}
        .value=${licences}
      ></textarea>`,
      buttons: primary(text('dialog.done'), true),
    }),
  });
}
