import { startGame, type App } from './app/game.ts';
import { connectOffline } from './app/offline.ts';
import { loadPart } from './platform/loadPart.ts';
import { mendAddress } from './platform/mendAddress.ts';
import { markTabOpen } from './platform/offline.ts';
import { watchVoices } from './platform/speech.ts';

const p5Part = loadPart(() => import('./p5.ts'));
const sketchPart = loadPart(() => import('./app/startSketch.ts'));

mendAddress();
markTabOpen();
// p5 is asked for only once the page is playable, so it never stands between a player and the first keystroke.
void startGame().then((app) => {
  watchVoices((languages) => app.game.dispatch({ type: 'voices', languages }));
  return startTheRest(app);
});

async function startTheRest(app: App): Promise<void> {
  const parts = await Promise.all([p5Part(), sketchPart()]).catch(() => null);
  // The game plays on in HTML, and the next Enter tries again.
  if (!parts) return addEventListener('submit', () => void startTheRest(app), { once: true });
  const [{ default: p5 }, { startSketch }] = parts;
  await startSketch(p5, app.game);
  await connectOffline(app.game);
}
