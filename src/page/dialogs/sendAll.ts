// A class's results as one link or file. It shows no pupil's name or score, as a pupil may open it.
import { html, type TemplateResult } from 'lit-html';
import type { Action, Sending } from '../../homework/sendAll.ts';
import type { Link } from '../../links/address.ts';
import type { Message } from '../../messages/message.ts';
import { say, text } from '../../platform/say.ts';
import { button } from '../dom.ts';
import { primary, type Modal } from './modal.ts';
import { qrCode } from './qrCode.ts';
import { linkField } from './share.ts';

export function sendAllDialog(sending: Sending, dispatch: (action: Action) => void): Modal | null {
  if (!sending) return null;
  return {
    name: 'send-all',
    title: text('handIn.all'),
    body: resultLink(sending, text('handIn.all.how', { count: sending.fragments.length }), sending.news),
    buttons: [
      sending.offersTable
        ? button(text('dialog.lists.results'), () => dispatch({ type: 'showTable' }))
        : null,
      button(text('dialog.share.download'), () => dispatch({ type: 'download' })),
      primary(text('button.copyLink'), true),
    ],
    onSubmit: () => dispatch({ type: 'copy' }),
    onClose: () => dispatch({ type: 'close' }),
  };
}

/** The link of one result or of many, with its QR code while that fits. */
export function resultLink(
  { url, isScannable, warnings }: Link & { url: string },
  how: string,
  news: Message | null,
  note: unknown = null,
): TemplateResult {
  return html`<div class="beside">
    ${isScannable ? qrCode(url) : null}
    <div class="stack">
      <p>${how}</p>
      ${linkField(url)} ${note} ${warnings.map((warning) => html`<p class="problem">${say(warning)}</p>`)}
      <p aria-live="polite">${news && say(news)}</p>
    </div>
  </div>`;
}
