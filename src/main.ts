import { startPage } from './page/index.ts';
import type { Store } from './page/store.ts';
import { loadPart } from './platform/loadPart.ts';

const p5Part = loadPart(() => import('./p5.ts'));
const sketchPart = loadPart(() => import('./startSketch.ts'));

// p5 is asked for only once the page is playable, so it never stands between a player and the first keystroke.
void startPage().then(fetchSketch);

function fetchSketch(store: Store): void {
  Promise.all([p5Part(), sketchPart()]).then(
    ([{ default: p5 }, { startSketch }]) => startSketch(p5, store),
    // The game plays on in HTML, and the next Enter tries again.
    () => addEventListener('submit', () => fetchSketch(store), { once: true }),
  );
}
