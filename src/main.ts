import { fetchFont, useFont } from './page/font.ts';
import { hostFor } from './page/host.ts';
import { connectPage } from './page/index.ts';
import { inBackground } from './page/notices.ts';
import { keepForOffline } from './page/offline.ts';
import { Store } from './page/store.ts';

const store = new Store();
connectPage(store);
// p5 is asked for only after this script ends, so it never stands between a player and the first keystroke.
inBackground(Promise.resolve().then(startSketch).then(keepForOffline));

async function startSketch(): Promise<void> {
  const [{ default: p5 }, { sketch }] = await Promise.all([
    import('./p5.ts'),
    import('./sketch.ts'),
    fetchFont(),
  ]);
  const host = hostFor(store);
  new p5((p) => sketch(host, p), host.holder);
  useFont();
}
