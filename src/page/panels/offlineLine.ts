// Says that the offline copy is ready, on the visit that made it, or that a new version is.
import { html, render } from 'lit-html';
import { text } from '../../platform/say.ts';
import type { Dispatch } from '../../play/actions.ts';
import type { Screen } from '../../play/screen.ts';
import { button } from '../dom.ts';

export function showOfflineLine({ offlineNews }: Screen, dispatch: Dispatch): void {
  const line =
    offlineNews === 'outdated'
      ? [
          text('offline.newVersion'),
          button(text('button.update'), () => dispatch({ type: 'takeNewVersion' })),
        ]
      : text('canvas.offlineReady');
  // The region is always there, as a screen reader speaks a change to one, but not a new one.
  render(
    html`<div class="offline-news" aria-live="polite">
      ${offlineNews && html`<p id="offline">${line}</p>`}
    </div>`,
    document.querySelector('header') ?? document.body,
  );
}
