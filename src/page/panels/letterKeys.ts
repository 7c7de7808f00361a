// The on-screen keys.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { View } from '../../game/view.ts';
import type { Action } from '../../play/actions.ts';
import { icon } from '../dom.ts';
import { text } from '../say.ts';

export function letterKeys(
  view: View,
  _draft: string,
  isLocked: boolean,
  dispatch: (action: Action) => void,
): TemplateResult | null {
  const { stage, keys, direction } = view;
  if (stage !== 1 || keys.length === 0) return null;
  // Two rows on a wide screen. On a phone, rows of nine, or of ten where that saves a row.
  const columns = `--wide:${Math.ceil(keys.length / 2)};--narrow:${keys.length > 27 && keys.length <= 30 ? 10 : 9}`;
  const buttons = keys.map(
    ({ letter, state }) =>
      html`<button
        class=${state}
        aria-label=${state === 'unused' ? nothing : text(`key.${state}`, { letter })}
        @click=${() => dispatch({ type: 'pressKey', text: letter })}
      >
        ${letter}${state === 'unused' ? null : icon(state === 'hit' ? 'tick' : 'close')}
      </button>`,
  );
  return html`<div
    id="keys"
    role="group"
    aria-label=${text('group.letters')}
    dir=${direction}
    .style=${columns}
    ?inert=${isLocked}
  >
    ${buttons}
  </div>`;
}
