// A link to show: as text to copy, and as a QR code.
import { generate } from 'lean-qr';
import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { titleOf, type Action, type Sharing } from '../../lists/share.ts';
import { say, text } from '../../platform/say.ts';
import { button } from '../dom.ts';
import { labelled, remark, selectAll } from './inputs.ts';
import { primary, type Modal } from './modal.ts';

export function linkField(url: string): TemplateResult {
  return labelled(
    text('dialog.share.link'),
    (id) => html`<input id=${id} readonly dir="ltr" .value=${url} @focus=${selectAll} />`,
  );
}

export function shareDialog(sharing: Sharing, dispatch: (action: Action) => void): Modal | null {
  if (!sharing) return null;
  const { shared, url, isScannable, about, warnings, outcome } = sharing;
  return {
    name: 'share',
    title: titleOf(shared, say),
    isOwnTitle: Boolean(shared.name),
    body: html`<div class="beside">
      ${guard([url], () => (url && isScannable ? qrCode(url) : null))}
      <div class="stack">
        <p>${about.map(say).join(' ') || null}</p>
        ${url && [linkField(url), remark(text('dialog.share.notEncrypted'))]}
        ${warnings.map((warning) => html`<p class="problem">${say(warning)}</p>`)}
        <p aria-live="polite">${outcome && say(outcome)}</p>
      </div>
    </div>`,
    buttons: [
      button(text('dialog.share.download'), () => dispatch({ type: 'download' })),
      url && primary(text('button.copyLink'), true),
    ],
    onSubmit: () => dispatch({ type: 'copy' }),
    onClose: () => dispatch({ type: 'close' }),
  };
}

/** Black on white in both schemes, because some scanners read nothing else. */
function qrCode(url: string): HTMLElement {
  const canvas = document.createElement('canvas');
  canvas.className = 'qr';
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', text('dialog.share.qr'));
  generate(url).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
  return canvas;
}
