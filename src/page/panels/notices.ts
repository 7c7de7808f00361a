import { html, type TemplateResult } from 'lit-html';
import type { Dispatch } from '../../play/actions.ts';
import type { Screen } from '../../play/screen.ts';
import { iconButton } from '../dom.ts';
import { say, text } from '../../platform/say.ts';

export function notices(screen: Screen, dispatch: Dispatch): TemplateResult {
  const items = screen.notices.map(
    (notice) =>
      html`<div class=${notice.until === 'stage' ? 'remark' : ''}>
        <p>${say(notice.message)}</p>
        ${iconButton('close', text('button.dismiss'), () => dispatch({ type: 'dismiss', notice }))}
      </div>`,
  );
  return html`<div id="notices" aria-live="assertive">${items}</div>`;
}
