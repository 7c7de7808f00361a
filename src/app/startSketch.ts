// Joins the sketch to the page. All that only the canvas needs is fetched with this file.
import type p5 from 'p5';
import { hostFor } from './host.ts';
import { connectPastGuesses } from '../page/panels/pastGuesses.ts';
import type { GameStore } from '../page/store.ts';
import '../page/styles/sketch.css';
import { fetchFont, useFont } from '../platform/font.ts';
import { sketch } from '../sketch.ts';

export async function startSketch(P5: typeof p5, store: GameStore): Promise<void> {
  connectPastGuesses(store);
  const host = hostFor(store);
  // The game has no use for tilting, and p5's handlers throw in Safari before 16.4.
  for (const type of ['devicemotion', 'deviceorientation']) {
    addEventListener(type, (event) => event.stopImmediatePropagation());
  }
  new P5((p) => sketch(host, p), host.holder);
  await fetchFont();
  useFont();
}
