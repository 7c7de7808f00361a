// The computer in the guesser's seat, and the hints that come from the same engine.
import blocked from 'virtual:blocked';
import { takeAdvice, uncoverLetter, type Game, type View } from '../../game/index.ts';
import { asHint, asMusing } from '../../solver/explain.ts';
import type { Thought } from '../../solver/index.ts';
import { objectionTo } from '../../solver/objection.ts';
import { afterEnter } from '../session.ts';
import type { Store } from '../store.ts';
import { callWorker } from '../worker.ts';

/** Milliseconds to read each move. A long round speeds up. */
const pauseAfter = (guesses: number): number => Math.max(120, 1500 - Math.max(0, guesses - 8) * 120);

const think = callWorker<View, Thought>(
  () => new Worker(new URL('./thinking.worker.ts', import.meta.url), { type: 'module' }),
);

export function objection(secret: string, language: string): string | null {
  return objectionTo(secret, language, blocked);
}

/** Shows the next guess, and then makes it, unless the round has moved on meanwhile. */
export async function takeTurn(store: Store): Promise<void> {
  const { session, view } = store.state;
  const thought = await think(view);
  if (!isStill(store, session.game)) return;
  store.type(thought.guess, asMusing(thought));
  await new Promise((resolve) => setTimeout(resolve, pauseAfter(view.guessCount)));
  if (isStill(store, session.game)) store.play(afterEnter(store.state.session, thought.guess), '');
}

export async function giveHint(store: Store): Promise<void> {
  const { session, view } = store.state;
  if (view.language !== 'en' || view.script !== 'Latin') return store.changeGame(uncoverLetter);
  const thought = await think(view);
  if (isStill(store, session.game)) store.changeGame((game) => takeAdvice(game, asHint(thought)));
}

function isStill(store: Store, game: Game): boolean {
  return store.state.session.game === game;
}
