import { html, type TemplateResult } from 'lit-html';
import { LANGUAGES } from '../../../game/languages.ts';
import { text } from '../../../platform/say.ts';
import type { Store } from '../legacyStore.ts';

/** For a spoken list that this device can't speak. It goes if a voice comes late. */
export function voiceWarning({ state }: Store, code: string): TemplateResult | null {
  if (state.voices.includes(code)) return null;
  return html`<p class="warning">
    ${text('dialog.lists.noVoice', { language: LANGUAGES[code]?.name ?? '' })}
  </p>`;
}
