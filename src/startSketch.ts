// Joins the sketch to the page. All that only the canvas needs is fetched with this file.
import type p5 from 'p5';
import { hostFor } from './page/host.ts';
import { connectPastGuesses } from './page/panels/pastGuesses.ts';
import type { Store } from './page/store.ts';
import { fetchFont, useFont } from './platform/font.ts';
import { keepForOffline } from './platform/offline.ts';
import { sketch } from './sketch.ts';

export async function startSketch(P5: typeof p5, store: Store): Promise<void> {
  connectPastGuesses(store);
  const host = hostFor(store);
  new P5((p) => sketch(host, p), host.holder);
  await fetchFont();
  useFont();
  await keepForOffline();
}
