import { startPage } from './page/index.ts';
import { loadPart } from './platform/loadPart.ts';

const p5Part = loadPart(() => import('./p5.ts'));
const sketchPart = loadPart(() => import('./startSketch.ts'));

const store = startPage();
// p5 is asked for only after this script ends, so it never stands between a player and the first keystroke.
queueMicrotask(fetchSketch);

function fetchSketch(): void {
  Promise.all([p5Part(), sketchPart()]).then(
    ([{ default: p5 }, { startSketch }]) => startSketch(p5, store),
    // The game plays on in HTML, and the next Enter tries again.
    () => addEventListener('submit', fetchSketch, { once: true }),
  );
}
