// What is being played. It is saved after every change.
import type { Game } from '../game/game.ts';
import type { Options } from '../game/options.ts';
import { newGame } from '../game/stages.ts';
import { view, type View } from '../game/view.ts';

/** A way to play. Only its own file in modes/ knows what else it holds. */
export interface Mode {
  readonly kind: string;
}

export interface Session {
  readonly game: Game;
  readonly mode: Mode;
  /** Names the link that it came from, so that opening that link again comes back here. */
  readonly link: string | null;
  /** Lives that were chosen in mid-round. */
  readonly nextLives?: number;
  /** The scene that its link asked for. */
  readonly scene?: string;
  /** The match whose end was last closed, to be opened again. */
  readonly ended?: Pick<Session, 'game' | 'mode' | 'link'>;
}

/** A session that is kept on the device. */
export interface Saved {
  readonly id: string;
  readonly session: Session;
}

/** Two players in stage 0: where the game starts, and where every other way to play comes back to. */
export function freeSession(options: Options): Session {
  return { game: newGame(options), mode: { kind: 'twoPlayers' }, link: null };
}

export function nextOptionsOf({ game: { options }, nextLives }: Session): Options {
  return { ...options, lives: nextLives ?? options.lives };
}

const views = new WeakMap<Game, View>();

/** The same game gives the same view object, which is how the canvas knows that nothing has changed. */
export function viewOf({ game }: Session): View {
  const seen = views.get(game) ?? view(game);
  views.set(game, seen);
  return seen;
}
