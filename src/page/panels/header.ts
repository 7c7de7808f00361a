// The switches for how the game looks, and the way to Settings and help.
import { html, type TemplateResult } from 'lit-html';
import type { MessageId } from '../../messages/message.ts';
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
  document.documentElement.classList.toggle('light', !isDark(settings));
}

export function header(store: Store): TemplateResult {
  const { settings } = store.state;
  const toggle = (id: string, label: MessageId, isOn: boolean, change: Partial<Settings>): TemplateResult =>
    html`<button
      id=${id}
      class="icon"
      role="switch"
      aria-checked=${isOn}
      aria-label=${text(label)}
      title=${text(label)}
      @click=${() => store.dispatch({ type: 'configure', change })}
    >
      ${icon(id)}
    </button>`;
  const dark = isDark(settings);
  // Switching back to the system's scheme goes back to following it.
  const scheme = dark !== systemIsDark.matches ? 'system' : dark ? 'light' : 'dark';
  const hasBalloons = sceneOf(store.state) === 'balloons';
  const fillScreen = (): void =>
    store.inBackground(
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
    );

  return html`${toggle('scene', 'header.balloons', hasBalloons, { scene: hasBalloons ? 'gallows' : 'balloons' })}
  ${toggle('scheme', 'header.dark', dark, { scheme })}
  ${document.fullscreenEnabled ? iconButton('expand', text('header.fullScreen'), fillScreen) : null}
  ${iconButton('sliders', text('header.settings'), opener(store, 'openSettings'))}
  ${iconButton('help', text('header.help'), opener(store, 'openHelp'))}`;
}
