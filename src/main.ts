import { startPage } from './page/index.ts';
import { connectOffline } from './page/offline.ts';
import type { Store } from './page/store.ts';
import { connectVoices } from './page/voices.ts';
import { loadPart } from './platform/loadPart.ts';
import { mendAddress } from './platform/mendAddress.ts';

const p5Part = loadPart(() => import('./p5.ts'));
const sketchPart = loadPart(() => import('./startSketch.ts'));

mendAddress();
// p5 is asked for only once the page is playable, so it never stands between a player and the first keystroke.
void startPage().then(startTheRest);

async function startTheRest(store: Store): Promise<void> {
  const parts = await Promise.all([p5Part(), sketchPart()]).catch(() => null);
  // The game plays on in HTML, and the next Enter tries again.
  if (!parts) return addEventListener('submit', () => void startTheRest(store), { once: true });
  const [{ default: p5 }, { startSketch }] = parts;
  await startSketch(p5, store);
  connectVoices(store);
  await connectOffline(store);
}
