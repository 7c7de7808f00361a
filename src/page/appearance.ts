// The switches for how the game looks.
import { byId } from './dom.ts';
import { inBackground } from './notices.ts';
import type { Store } from './store.ts';

export const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

export function connectAppearance(store: Store): void {
  const isDark = (): boolean => {
    const { scheme } = store.state.settings;
    return scheme === 'system' ? systemIsDark.matches : scheme === 'dark';
  };
  const show = (): void => {
    const { settings, view } = store.state;
    document.documentElement.dataset.scheme = settings.scheme;
    document.body.classList.toggle('dark', isDark());
    byId('scheme').ariaChecked = String(isDark());
    byId('scene').ariaChecked = String(settings.scene === 'balloons');
    byId('mask').ariaChecked = String(settings.mask);
    byId('mask').hidden = view.stage !== 0;
  };
  store.watchPlay(show);
  systemIsDark.addEventListener('change', show);

  byId('scheme').onclick = () => {
    // Switching back to the system's scheme goes back to following it.
    store.configure({ scheme: isDark() !== systemIsDark.matches ? 'system' : isDark() ? 'light' : 'dark' });
  };
  byId('scene').onclick = () =>
    store.configure({ scene: store.state.settings.scene === 'gallows' ? 'balloons' : 'gallows' });
  byId('mask').onclick = () => store.configure({ mask: !store.state.settings.mask });
  byId('full-screen').hidden = !document.fullscreenEnabled;
  byId('full-screen').onclick = () => {
    inBackground(
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
    );
  };
}
