// The service worker's copy of the site. It holds one version whole, and every tab plays from that one.
import { pause } from './clock.ts';

/** Late enough that the copy never competes with the first frame. */
const DELAY = 1000;

const tabsLock = (): string => `hushword:open:${new URL('.', location.href).pathname}`;

/** Each tab holds a share of one lock until it closes, so that the tabs can be counted. */
export function markTabOpen(): void {
  // Where there are no locks, on plain http or with storage blocked, there is no copy either.
  navigator.locks
    ?.request(tabsLock(), { mode: 'shared' }, () => new Promise(() => {}))
    .catch(() => undefined);
}

/** `outdated`: a newer version is stored too, and waits to be taken. */
export let offlineCopy: 'none' | 'kept' | 'outdated' = 'none';

/** Keeps a copy, if the browser allows one. Calls the listener when `offlineCopy` changes. */
export async function keepForOffline(listener: () => void): Promise<void> {
  const report = (copy: typeof offlineCopy): void => {
    offlineCopy = copy;
    listener();
  };
  if (import.meta.env.DEV || import.meta.env.MODE === 'single') return;
  await pause(DELAY);
  const registration = await register();
  if (!registration) return;
  await navigator.serviceWorker.ready;
  report('kept');

  const check = (): void => {
    if (registration.waiting) report('outdated');
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', follow);
  follow();
  check();
  // Browsers look for a new version as a page loads, but an installed copy can stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/** Plain http and private windows allow no copy. The game plays on without one. */
async function register(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    return await navigator.serviceWorker.register('sw.js');
  } catch {
    return undefined;
  }
}

/** Reloads as the new version. False if another tab is open, since that still needs the old one's files. */
export async function takeNewVersion(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === tabsLock()).length > 1) return false;
  const { waiting } = await navigator.serviceWorker.ready;
  if (waiting) {
    waiting.postMessage({ type: 'SKIP_WAITING' });
    await new Promise((resolve) => waiting.addEventListener('statechange', resolve));
  }
  location.reload();
  return true;
}
