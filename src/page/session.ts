import {
  newGame,
  nextGame,
  submit,
  view,
  withResult,
  type Game,
  type Match,
  type Options,
} from '../game/index.ts';
import { dodge } from '../words/tricky.ts';

/** The computer's seat. On Tricky it keeps the words that it may still change to. */
export type Computer =
  | { readonly seat: 'guesses' }
  | { readonly seat: 'picks'; readonly label: string; readonly candidates: readonly string[] | null };

/** What one tab is playing. */
export interface Session {
  readonly game: Game;
  readonly match: Match | null;
  readonly computer: Computer | null;
}

export function sessionOf(game: Game): Session {
  return { game, match: null, computer: null };
}

export function matchSession(match: Match, options: Options): Session {
  return { game: nextGame(match, options), match, computer: null };
}

/** What Enter does to a session: `submit`, and whatever follows from it for a match or the computer. */
export function afterEnter(session: Session, text: string): Session {
  const { game, match, computer } = session;
  const { stage } = view(game);
  if (stage === 2 && match) return matchSession(withResult(match, game), game.options);
  if (stage === 2 && computer?.seat === 'picks') return sessionOf(newGame(game.options));
  if (stage === 1 && computer?.seat === 'picks' && computer.candidates) {
    const dodged = dodge(game, computer.candidates, text);
    return { ...session, game: dodged.game, computer: { ...computer, candidates: dodged.candidates } };
  }
  return { ...session, game: submit(game, text) };
}
