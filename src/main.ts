import { hostFor } from './page/host.ts';
import { connectPage } from './page/index.ts';
import { inBackground } from './page/notices.ts';
import { Store } from './page/store.ts';

const store = new Store();
connectPage(store);

// p5 comes second, so that it never stands between a player and the first keystroke.
inBackground(
  Promise.all([import('./p5.ts'), import('./sketch.ts')]).then(([{ default: p5 }, { sketch }]) => {
    const host = hostFor(store);
    return new p5((p) => sketch(host, p), host.holder);
  }),
);
