import { hostFor } from './page/host.ts';
import { startPage } from './page/index.ts';
import { fetchFont, useFont } from './platform/font.ts';
import { loadPart } from './platform/loadPart.ts';
import { keepForOffline } from './platform/offline.ts';

const p5Part = loadPart(() => import('./p5.ts'));
const sketchPart = loadPart(() => import('./sketch.ts'));

const store = startPage();
// p5 is asked for only after this script ends, so it never stands between a player and the first keystroke.
queueMicrotask(startSketch);

function startSketch(): void {
  Promise.all([p5Part(), sketchPart()]).then(
    async ([{ default: p5 }, { sketch }]) => {
      const host = hostFor(store);
      new p5((p) => sketch(host, p), host.holder);
      await fetchFont();
      useFont();
      return keepForOffline();
    },
    // The game plays on in HTML, and the next Enter tries again.
    () => addEventListener('submit', startSketch, { once: true }),
  );
}
