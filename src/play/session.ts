// What is being played: one round, and the mode that it belongs to. It is saved after every change.
import { newGame } from '../game/game.ts';
import type { Options } from '../game/options.ts';
import type { Game } from '../game/types.ts';
import { view, type View } from '../game/view.ts';

/** What a mode remembers. Only the mode's own folder knows the other fields. */
export interface ModeData {
  readonly kind: string;
}

export interface Session {
  /** Names the thing that is played, such as the run or one link. Each thing has one save. */
  readonly id: string;
  readonly game: Game;
  readonly mode: ModeData;

  /** Lives that were chosen in mid-round, for the next one. */
  readonly nextLives?: number;
  /** The scene that its link asked for. */
  readonly scene?: string;
  /** The word is spoken in place of its written clue. */
  readonly isClueSpoken?: boolean;
}

export const PLAIN_ID = 'plain';

/** Two players in stage 0: the first screen. */
export function plainSession(options: Options): Session {
  return { id: PLAIN_ID, game: newGame(options), mode: { kind: 'plain' } };
}

export function isFirstScreen({ mode, game }: Session): boolean {
  return mode.kind === 'plain' && game.secret === null;
}

export function nextOptions({ game: { options }, nextLives }: Session): Options {
  return { ...options, lives: nextLives ?? options.lives };
}

const views = new WeakMap<Game, View>();

/** The same game gives the same view object, which tells the canvas that nothing has changed. */
export function currentView({ game }: Session): View {
  const seen = views.get(game) ?? view(game);
  views.set(game, seen);
  return seen;
}
