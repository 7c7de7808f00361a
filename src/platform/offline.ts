/** Late enough that the copy never competes with the first frame. */
const DELAY = 1000;

/** Keeps a copy of the site for playing with no network. */
export async function keepForOffline(): Promise<void> {
  if (import.meta.env.DEV) return;
  await new Promise((resolve) => setTimeout(resolve, DELAY));
  try {
    await navigator.serviceWorker.register('sw.js');
  } catch {
    // Plain http and private windows allow no copy. The game plays on without one.
  }
}
