// The computer that keeps changing its word. A game is its secret and moves, so to change is to swap the secret.
import type { Game } from '../../game/types.ts';
import { view } from '../../game/view.ts';

export interface Dodge {
  /** The game after the move, with whichever secret suits the computer best. */
  readonly game: Game;
  /** The words that still fit every answer given. */
  readonly candidates: string[];
}

/** Answers a guess or a hint in the way that leaves the most words, and with a miss where that is no worse. */
export function dodge(game: Game, candidates: readonly string[], move: (game: Game) => Game): Dodge {
  const toldSoFar = told(game).answers;
  const families = new Map<string, Dodge & { isWin: boolean; hits: number }>();
  for (const secret of candidates) {
    // A saved round may hold words that a hint has ruled out.
    if (told({ ...game, secret }).answers !== toldSoFar) continue;
    const next = move({ ...game, secret });
    const { answers, isWin, hits } = told(next);
    const family = families.get(answers) ?? { game: next, candidates: [], isWin, hits };
    family.candidates.push(secret);
    families.set(answers, family);
  }
  const [best] = [...families.values()].sort(
    (first, second) =>
      Number(first.isWin) - Number(second.isWin) ||
      second.candidates.length - first.candidates.length ||
      first.hits - second.hits,
  );
  return best ? { game: best.game, candidates: best.candidates } : { game: move(game), candidates: [] };
}

/** Everything that the guesser has been told, as text to compare. */
function told(game: Game): { answers: string; isWin: boolean; hits: number } {
  const { slots, found, history, outcome } = view(game);
  const shown = slots.map((slot, position) => (found[position] ? slot : null));
  const counts = history.map(({ correct }) => correct);
  // That only one letter is left shows in the message alone.
  return {
    answers: JSON.stringify([shown, counts, game.message?.id]),
    isWin: outcome === 'won',
    hits: counts.at(-1) ?? 0,
  };
}
