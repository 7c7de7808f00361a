// Says that the offline copy is ready, on the visit that made it.
import { text } from '../../platform/say.ts';

/** False too where workers are missing or forbidden: on plain http, or with storage blocked. */
export async function hasOfflineCopy(): Promise<boolean> {
  try {
    return Boolean((await navigator.serviceWorker.getRegistration())?.active);
  } catch {
    return false;
  }
}

export function announceOfflineCopy(): void {
  const line = Object.assign(document.createElement('p'), { id: 'offline', ariaLive: 'polite' });
  line.addEventListener('animationend', () => line.remove());
  document.querySelector('header')?.append(line);
  // A screen reader speaks a change to a live region, but not a new one.
  setTimeout(() => (line.textContent = text('canvas.offlineReady')), 100);
}
