// Starts the page and the sketch, and lists the features that load on demand.
import { classroom } from './classroom/feature.ts';
import type { Store } from './play/store.ts';
import { computer } from './modes/computer/feature.ts';
import { daily } from './modes/daily/feature.ts';
import { friend } from './modes/friend/feature.ts';
import { run } from './modes/run/feature.ts';
import { teams } from './modes/teams/feature.ts';
import { byId } from './page/dom.ts';
import { finishLoading, startPage } from './page/page.ts';
import { loadPart } from './platform/loadPart.ts';

const FEATURES = [
  daily, // today's word
  run, // five of the computer's words
  friend, // a secret by link
  computer, // the computer guesses
  classroom, // lists, homework and results
  teams, // a match on one board
];

const loadP5 = loadPart(() => import('./p5.ts'));
const loadSketch = loadPart(() => import('./sketch.ts'));

// p5 is fetched only once the page is playable, so it never delays the first keystroke.
void startPage(FEATURES).then(startSketch);

async function startSketch(store: Store): Promise<void> {
  const parts = await Promise.all([loadP5(), loadSketch()]).catch(() => null);
  // Without them the game plays on in HTML, and the next Enter tries again.
  if (!parts) return addEventListener('submit', () => void startSketch(store), { once: true });
  const [{ default: P5 }, { sketch }] = parts;
  new P5((p) => sketch(p, store), byId('sheet'));
  await finishLoading(store);
}
