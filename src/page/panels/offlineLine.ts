// Says that a new version is ready.
import { html, render } from 'lit-html';
import { text } from '../../platform/say.ts';
import type { Dispatch } from '../../play/actions.ts';
import type { Screen } from '../../play/screen.ts';
import { button } from '../dom.ts';

export function showOfflineLine({ canUpdate }: Screen, dispatch: Dispatch): void {
  const update = button(text('button.update'), () => dispatch({ type: 'takeNewVersion' }));
  // The region is always there, as a screen reader speaks a change to one, but not a new one.
  render(
    html`<div class="offline-news" aria-live="polite">
      ${canUpdate ? html`<p id="offline">${text('offline.newVersion')}${update}</p>` : null}
    </div>`,
    document.querySelector('header') ?? document.body,
  );
}
