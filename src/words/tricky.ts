// The computer that keeps changing its word. A game is its secret and moves, so changing is a swap.
import { submit, view, type Game } from '../game/index.ts';

export interface Dodge {
  /** The game after the guess, with whichever secret suits the computer best. */
  readonly game: Game;
  /** The words that still fit every answer given. */
  readonly candidates: readonly string[];
}

/** Answers a guess in the way that leaves the most words, and with a miss where that is no worse. */
export function dodge(game: Game, candidates: readonly string[], guess: string): Dodge {
  const families = new Map<string, Family>();
  for (const secret of fitting(game, candidates)) {
    const next = submit({ ...game, secret }, guess);
    const { outcome, found, history } = view(next);
    const answer = `${outcome === 'won'} ${found.join()} ${shownSoFar(next)}`;
    const family = families.get(answer) ?? {
      game: next,
      candidates: [],
      isWin: outcome === 'won',
      hits: history.at(-1)?.correct ?? 0,
    };
    family.candidates.push(secret);
    families.set(answer, family);
  }
  const [best] = [...families.values()].sort(
    (first, second) =>
      Number(first.isWin) - Number(second.isWin) ||
      second.candidates.length - first.candidates.length ||
      first.hits - second.hits,
  );
  return best ? { game: best.game, candidates: best.candidates } : { game: submit(game, guess), candidates };
}

/** The words under which the guesser would have seen exactly the same. */
export function fitting(game: Game, words: readonly string[]): string[] {
  const told = everythingTold(game);
  return words.filter((secret) => everythingTold({ ...game, secret }) === told);
}

interface Family extends Dodge {
  readonly candidates: string[];
  readonly isWin: boolean;
  readonly hits: number;
}

function shownSoFar(game: Game): string {
  const { slots, found } = view(game);
  return slots.filter((_, position) => found[position]).join('');
}

function everythingTold(game: Game): string {
  const { slots, history } = view(game);
  return JSON.stringify([slots, history]);
}
