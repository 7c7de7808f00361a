// The switches for how the game looks, and the way to Settings and help.
import { html, type TemplateResult } from 'lit-html';
import { SCENES } from '../../canvas/scenes/index.ts';
import type { Dispatch } from '../../play/actions.ts';
import type { Screen } from '../../play/screen.ts';
import type { Settings } from '../../play/settings.ts';
import { icon, iconButton } from '../dom.ts';
import { text } from '../../platform/say.ts';

export const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

export function applyScheme({ scheme }: Settings): void {
  const isDark = scheme === 'system' ? systemIsDark.matches : scheme === 'dark';
  document.documentElement.classList.toggle('dark', isDark);
}

export function header({ scene, isHomework }: Screen, dispatch: Dispatch): TemplateResult | null {
  if (isHomework) return null;
  const fillScreen = (): void => dispatch({ type: 'fillScreen' });
  return html`${sceneButton(scene, dispatch)}
  ${document.fullscreenEnabled ? iconButton('expand', text('header.fullScreen'), fillScreen) : null}
  ${iconButton('sliders', text('header.settings'), () => dispatch({ type: 'open', dialog: 'settings' }))}
  ${iconButton('help', text('header.help'), () => dispatch({ type: 'open', dialog: 'help' }))}`;
}

/** Goes round the table of scenes. It is off for the first, and is named after the scene that it puts on. */
function sceneButton(current: string, dispatch: Dispatch): TemplateResult {
  const names = Object.keys(SCENES);
  const place = Math.max(0, names.indexOf(current));
  const scene = names[(place + 1) % names.length];
  const label = text(Object.values(SCENES)[Math.max(1, place)]?.label ?? 'header.gallows');
  return html`<button
    id="scene"
    class="icon"
    role="switch"
    aria-checked=${place > 0}
    aria-label=${label}
    title=${label}
    @click=${() => dispatch({ type: 'configure', change: { scene } })}
  >
    ${icon('scene')}
  </button>`;
}
