// The switches for how the game looks, and the way to Settings and help.
import { html, type TemplateResult } from 'lit-html';
import type { Settings } from '../../play/settings.ts';
import { sceneOf } from '../../play/state.ts';
import { icon, iconButton } from '../dom.ts';
import { opener } from '../parts.ts';
import { text } from '../say.ts';
import type { Store } from '../store.ts';

export const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

const isDark = ({ scheme }: Settings): boolean =>
  scheme === 'system' ? systemIsDark.matches : scheme === 'dark';

export function applyScheme(settings: Settings): void {
  document.documentElement.classList.toggle('dark', isDark(settings));
}

export function header(store: Store): TemplateResult {
  const hasBalloons = sceneOf(store.state) === 'balloons';
  const fillScreen = (): void =>
    store.inBackground(
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
    );

  const balloons = text('header.balloons');
  return html`<button
      id="scene"
      class="icon"
      role="switch"
      aria-checked=${hasBalloons}
      aria-label=${balloons}
      title=${balloons}
      @click=${() => store.dispatch({ type: 'configure', change: { scene: hasBalloons ? 'gallows' : 'balloons' } })}
    >
      ${icon('scene')}
    </button>
    ${document.fullscreenEnabled ? iconButton('expand', text('header.fullScreen'), fillScreen) : null}
    ${iconButton('sliders', text('header.settings'), opener(store, 'openSettings'))}
    ${iconButton('help', text('header.help'), opener(store, 'openHelp'))}`;
}
