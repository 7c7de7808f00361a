/** Late enough that the copy never competes with the first frame. */
const DELAY = 1000;

/** Keeps a copy of the site for playing with no network. False if the browser allows none. */
export async function keepForOffline(): Promise<boolean> {
  if (import.meta.env.DEV || import.meta.env.MODE === 'single') return false;
  await new Promise((resolve) => setTimeout(resolve, DELAY));
  try {
    await navigator.serviceWorker.register('sw.js');
  } catch {
    // Plain http and private windows allow no copy. The game plays on without one.
    return false;
  }
  // Languages are kept as they are used, but those fetched so far did not go through the worker.
  const { active } = await navigator.serviceWorker.ready;
  new PerformanceObserver((fetched) => {
    const urlsToCache = fetched
      .getEntries()
      .map(({ name }) => name)
      .filter((name) => /\/(messages|words)-/.test(name));
    active?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } });
  }).observe({ type: 'resource', buffered: true });
  return true;
}
