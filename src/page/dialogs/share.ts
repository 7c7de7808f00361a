// A link to show: as text to copy, and as a QR code.
import { html, type TemplateResult } from 'lit-html';
import { aboutOf, titleOf, type Action, type Sharing } from '../../lists/share.ts';
import { say, text } from '../../platform/say.ts';
import { button } from '../dom.ts';
import { labelled, remark, selectAll } from './inputs.ts';
import { primary, type Modal } from './modal.ts';
import { qrCode } from './qrCode.ts';
import { taskSelect } from './taskSelect.ts';

export function linkField(url: string): TemplateResult {
  return labelled(
    text('dialog.share.link'),
    (id) => html`<input id=${id} readonly dir="ltr" .value=${url} @focus=${selectAll} />`,
  );
}

export function shareDialog(sharing: Sharing, dispatch: (action: Action) => void): Modal | null {
  if (!sharing) return null;
  const { shared, url, isScannable, warnings, outcome } = sharing;
  return {
    name: 'share',
    title: titleOf(shared, say),
    isOwnTitle: Boolean(shared.name),
    body: html`<div class="beside">
      ${url && isScannable ? qrCode(url) : null}
      <div class="stack">
        ${shared.name === null ? null : taskSelect(shared.task ?? 'guess', (task) => dispatch({ type: 'chooseTask', task }))}
        <p>${aboutOf(sharing).map(say).join(' ') || null}</p>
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
