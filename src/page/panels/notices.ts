import { html, type TemplateResult } from 'lit-html';
import { iconButton } from '../dom.ts';
import { say, text } from '../say.ts';
import type { Store } from '../store.ts';

export function notices({ state, dispatch }: Store): TemplateResult {
  const items = state.notices.map(
    (notice) =>
      html`<div class=${notice.until === 'stage' ? 'remark' : ''}>
        <p>${say(notice.message)}</p>
        ${iconButton('close', text('button.dismiss'), () => dispatch({ type: 'dismiss', notice }))}
      </div>`,
  );
  return html`<div id="notices" aria-live="assertive">${items}</div>`;
}
